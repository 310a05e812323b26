// Package buzzer connects a buzzer box on a serial port: its bytes become
// stamped presses, and re-arming and lamps go back.
//
// A [Profile] says how a box speaks. [Open] keeps a [Box] connected, the caller
// reads its [Box.Events], decides who takes the floor, and reports the outcome
// with [Box.Show]. The package knows buttons, not seats or rules.
package buzzer
