// Go's own loader, wasm_exec.js, which the build takes from the toolchain.
declare module "go-wasm-exec";

declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
