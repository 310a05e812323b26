package quiz

// Step is one step of a clue's script, with its references to the clue's
// parameters resolved. Only the fields of its Kind are set.
type Step struct {
	Kind StepKind `json:"kind,omitempty"`
	// Mode belongs to AskAnswer, SetAnswerer and SetPrice.
	Mode StepMode `json:"mode,omitempty"`
	// Content belongs to ShowContent. IsAnswer marks it as the answer; with no
	// Content, the step stands for the first right answer.
	Content  []Item `json:"content,omitempty"`
	IsAnswer bool   `json:"isAnswer,omitempty"`
	// Secret holds SetTheme's Theme, the Prices of AnnouncePrice and SetPrice,
	// and SetAnswerer's MayKeep.
	Secret Secret `json:"secret,omitzero"`
	// Answering belongs to SetAnswerType.
	Answering Answering `json:"answering,omitzero"`
}

// StepKind is what a step does.
type StepKind string

// The kinds of step.
const (
	ShowContentStep   StepKind = ""
	SetAnswerTypeStep StepKind = "setAnswerType"
	SetAnswererStep   StepKind = "setAnswerer"
	SetThemeStep      StepKind = "setTheme"
	AnnouncePriceStep StepKind = "announcePrice"
	SetPriceStep      StepKind = "setPrice"
	AskAnswerStep     StepKind = "askAnswer"
	AcceptStep        StepKind = "accept"
)

// StepMode is how a step does it. It is empty where the package names no known mode.
type StepMode string

// The modes of steps.
const (
	ButtonMode      StepMode = "button"
	DirectMode      StepMode = "direct"
	CurrentMode     StepMode = "current"
	ByCurrentMode   StepMode = "byCurrent"
	StakeMode       StepMode = "stake"
	HiddenStakeMode StepMode = "hiddenStake"
	AllMode         StepMode = "all"
	SelectMode      StepMode = "select"
	MultiplyMode    StepMode = "multiply"
)
