package syntax

import (
	"slices"
	"strings"
)

// expandAnnotations writes out what the common annotations of Lombok, and Spring's @Value with a default, stand for.
// One with options is not expanded, and so the checker refuses it.
func (f *File) expandAnnotations(class *Class) {
	var instance []*Field
	for _, field := range class.Fields {
		f.useDefaultValue(field)
		if field.Block != nil {
			continue
		}
		onClass := func(name string) bool { return !field.Has(Static) && (class.claim(name) || class.claim("Data")) }
		if getter := onClass("Getter"); field.claim("Getter") || getter {
			f.addGetter(class, field)
		}
		if setter := onClass("Setter"); (field.claim("Setter") || setter) && !field.Has(Final) {
			f.addSetter(class, field)
		}
		if !field.Has(Static) {
			instance = append(instance, field)
		}
	}
	class.claim("Getter")
	class.claim("Setter")
	f.addConstructors(class, instance)
	if data := class.claim("Data"); class.claim("ToString") || data {
		f.addToString(class, instance)
	}
	if data := class.claim("Data"); class.claim("EqualsAndHashCode") || data {
		f.addEquality(class, instance)
	}
	for _, name := range []string{"Slf4j", "Log4j2", "Log4j"} {
		if annotation := class.Annotation(name); annotation != nil {
			f.addLogger(class, annotation)
		}
	}
}

// claim reports whether an annotation is present without options, and marks it as expanded.
func (m *Modifiers) claim(name string) bool {
	annotation := m.Annotation(name)
	if annotation == nil || len(annotation.Args) > 0 {
		return false
	}
	annotation.Expanded = true
	return true
}

func (f *File) addLogger(class *Class, annotation *Annotation) {
	generated := f.Generate("private static final org.slf4j.Logger log = org.slf4j.LoggerFactory.getLogger("+class.Name+".class);", annotation.Span)
	if topic := annotation.Args["topic"]; topic != nil {
		generated.Fields[0].Init.(*Call).Args[0] = topic
	}
	class.Fields = append(generated.Fields, class.Fields...)
}

// useDefaultValue initialises a field that is marked @Value("${key:default}"), as Spring does when the key is not set.
func (f *File) useDefaultValue(field *Field) {
	annotation := field.Annotation("Value")
	if annotation == nil {
		return
	}
	placeholder, ok := annotation.Args["value"].(*Literal)
	if !ok || !strings.HasPrefix(placeholder.Text, "${") || strings.Count(placeholder.Text, "{") > 1 {
		return
	}
	_, value, hasDefault := strings.Cut(placeholder.Text, ":")
	value, closed := strings.CutSuffix(value, "}")
	box := boxesOfValues[field.Type.Name]
	if !hasDefault || !closed || box == "" {
		return
	}
	call := f.Generate("int value = java.lang."+box+`.valueOf("");`, annotation.Span).Fields[0].Init.(*Call)
	call.Args[0].(*Literal).Text = value
	field.Init, annotation.Expanded = call, true
}

var boxesOfValues = map[string]string{
	"int": "Integer", "Integer": "Integer", "long": "Long", "Long": "Long", "double": "Double", "Double": "Double",
	"boolean": "Boolean", "Boolean": "Boolean", "String": "String",
}

// property returns the part of an accessor's name after "get", "is" or "set".
func property(field *Field) string {
	name := field.Name
	if rest, ok := strings.CutPrefix(name, "is"); ok && field.Type.Name == "boolean" && rest != "" && strings.ToLower(rest[:1]) != rest[:1] {
		return rest
	}
	letters := []rune(name)
	return strings.ToUpper(string(letters[0])) + string(letters[1:])
}

// accessorParts returns the modifiers of an accessor and how it names its field.
func accessorParts(class *Class, field *Field) (modifiers, target string) {
	if field.Has(Static) {
		return "public static ", class.Name + "." + field.Name
	}
	return "public ", "this." + field.Name
}

func (f *File) addGetter(class *Class, field *Field) {
	prefix := "get"
	if field.Type.Name == "boolean" {
		prefix = "is"
	}
	modifiers, target := accessorParts(class, field)
	getters := f.Generate(modifiers+"void "+prefix+property(field)+"() { return "+target+"; }", field.Span).Methods
	getters[0].Result = field.Type
	addMissing(class, getters)
}

func (f *File) addSetter(class *Class, field *Field) {
	modifiers, target := accessorParts(class, field)
	setters := f.Generate(modifiers+"void set"+property(field)+"(int value) { "+target+" = value; }", field.Span).Methods
	setters[0].Params[0].Type = field.Type
	addMissing(class, setters)
}

func (f *File) addConstructors(class *Class, fields []*Field) {
	all := slices.DeleteFunc(slices.Clone(fields), func(field *Field) bool { return field.Has(Final) && field.Init != nil })
	required := slices.DeleteFunc(slices.Clone(all), func(field *Field) bool { return !field.Has(Final) })
	if class.claim("NoArgsConstructor") {
		f.addConstructor(class, nil)
	}
	if class.claim("AllArgsConstructor") {
		f.addConstructor(class, all)
	}
	if class.claim("RequiredArgsConstructor") || class.claim("Data") && !class.hasConstructor() {
		f.addConstructor(class, required)
	}
}

func (f *File) addConstructor(class *Class, fields []*Field) {
	var assignments strings.Builder
	constructor := constructorOf(class)
	for _, field := range fields {
		constructor.Params = append(constructor.Params, &Variable{Ident: field.Ident, Type: field.Type})
		assignments.WriteString("this." + field.Name + " = " + field.Name + ";")
	}
	constructor.Body = f.Generate("void body() {"+assignments.String()+"}", class.Span).Methods[0].Body
	class.Methods = append(class.Methods, constructor)
}

// viaArrays returns the Java for a field, passed through a method of Arrays if it is an array.
func viaArrays(field *Field, method string) string {
	if field.Type.Kind != ArrayType {
		return "this." + field.Name
	}
	return arraysMethod(field, method) + "(this." + field.Name + ")"
}

func arraysMethod(field *Field, method string) string {
	if field.Type.Of.Kind != PrimitiveType {
		method = "deep" + strings.ToUpper(method[:1]) + method[1:]
	}
	return "java.util.Arrays." + method
}

func (f *File) addToString(class *Class, fields []*Field) {
	shown := make([]string, len(fields))
	for i, field := range fields {
		shown[i] = field.Name + `=" + ` + viaArrays(field, "toString") + ` + "`
	}
	addMissing(class, f.Generate(`public java.lang.String toString() { return `+NestedName+` + "(`+strings.Join(shown, ", ")+`)"; }`, class.Span).Methods)
}

var boxes = wordSet("Boolean Byte Short Character Integer Long Float Double")

// addEquality follows Lombok's hash, which decides the order of a HashMap: primitives first, then boxes, then the rest.
func (f *File) addEquality(class *Class, fields []*Field) {
	var same strings.Builder
	var hashes [3]strings.Builder
	for _, field := range fields {
		equals := "java.util.Objects.equals"
		if field.Type.Kind == ArrayType {
			equals = arraysMethod(field, "equals")
		}
		same.WriteString(" && " + equals + "(this." + field.Name + ", that." + field.Name + ")")
		rank, hash := 2, "this."+field.Name+" == null ? 43 : this."+field.Name+".hashCode()"
		switch t := field.Type; {
		case t.Name == "boolean":
			rank, hash = 0, "this."+field.Name+" ? 79 : 97"
		case t.Kind == PrimitiveType:
			rank, hash = 0, "java.util.Objects.hashCode(this."+field.Name+")"
		case t.Kind == ArrayType:
			hash = viaArrays(field, "hashCode")
		case boxes[t.Name]:
			rank = 1
		}
		hashes[rank].WriteString("hash = 59 * hash + (" + hash + ");")
	}
	addMissing(class, f.Generate(`
		public boolean equals(java.lang.Object other) { return other instanceof `+class.Name+` that`+same.String()+`; }
		public int hashCode() { int hash = 1; `+hashes[0].String()+hashes[1].String()+hashes[2].String()+` return hash; }`, class.Span).Methods)
}
