package site

// BuildShell lets a test weigh the shell without waiting for the engine.
var BuildShell = buildShell
