package compile

// Op is an operation. Unless a comment says otherwise, A, B and C are registers and the effect is A = B op C.
type Op uint8

// The operations. Those ending in K take a constant in place of their last register.
const (
	Move  Op = iota
	Const    // A = C<<32 | B

	Jump // to C
	IfEq // to C if A == B, for any integers or references
	IfNe
	IfLt
	IfLe
	IfEqK
	IfNeK
	IfLtK
	IfGeK

	Line    // a line of the user's begins; A is its number
	Access  // a shared access follows, before which another thread may run
	Turn    // a turn of a loop, or a call, uses fuel; the thread may pause if less than A is left
	AddIntK // A = B + C
	AddInt  // 32 bits
	SubInt
	MulInt
	DivInt
	ShlInt
	ShrInt
	UshrInt
	AddLong // 64 bits
	SubLong
	MulLong
	DivLong
	ShlLong
	ShrLong
	UshrLong
	Rem // either width
	And
	Or
	Xor
	AddDouble
	SubDouble
	MulDouble
	DivDouble
	EqDouble // yields a boolean
	LtDouble
	LeDouble
	Narrow // A = B cut to its low 64-C bits, with their sign
	ToChar
	ToFloat // rounds a double
	LongToFloat
	ToDouble // of an integer

	GetField  // A = B.field at offset C
	SetField  // B.field at offset C = A
	GetStatic // A = the Field of site C
	SetStatic // the Field of site C = A
	Length    // A = B.length
	GetWord   // A = B[C]
	SetWord   // B[C] = A
	GetByte
	SetByte

	Call        // A = the Method of site C, with its Args; B is 1 if there is a receiver to check
	CallVirtual // the same, by the receiver's class
	Return      // A
	ReturnVoid
	Cast       // checks A against the Class of site C
	InstanceOf // A = whether B is of the Class of site C
	Init       // initialises the Class of site C

	SetRef // SetWord, checking the class of A
	RemDouble
	DoubleToInt
	DoubleToLong
	Text      // A = the Text of site C
	ClassOf   // A = the Class of site C, or the primitive class named by its Text
	New       // A = an instance of the Class of site C
	Singleton // the same, but one for the whole run
	NewArray  // A = an array of the Class of site C, whose Args are the lengths
	Concat    // A = the Parts of site C
	Switch    // to where the Cases of site C send A, or else to B
	Gosub     // to C, keeping the way back in A
	Back      // to where A says
	Throw     // A
	Lock      // takes the monitor of A
	Unlock
	InitDone   // the method's class is now initialised
	InitFailed // its initialiser threw A
)

// NoRegister is the A of a call whose result is dropped.
const NoRegister = -1
