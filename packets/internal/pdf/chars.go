package pdf

import (
	"context"
	"encoding/binary"
	"errors"
	"math"
	"slices"

	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"
)

// charReader asks PDFium about the characters of the text page that was loaded
// last. It bypasses go-pdfium, which makes 16 calls for a character where 4 will
// do, because in an engine that can be stopped each call starts a goroutine.
type charReader struct {
	ctx      context.Context
	module   api.Module
	textPage uint64
	scratch  uint64 // where in the engine's memory results are written

	getUnicode, getBox, getOrigin, getFont api.Function

	stack [5]uint64
}

// The layout of the scratch memory.
const (
	boxAt       = 0  // four float32: left, top, right, bottom
	originAt    = 16 // two float64
	flagsAt     = 32 // an int32
	nameAt      = 36
	scratchSize = 512
)

var errNoScratch = errors.New("the engine is out of memory")

// NewFunctionListener watches text pages being loaded, which is the only way
// to learn the module and the page's handle: go-pdfium hides both.
func (c *charReader) NewFunctionListener(def api.FunctionDefinition) experimental.FunctionListener {
	if !slices.Contains(def.ExportNames(), "FPDFText_LoadPage") {
		return nil
	}
	return textPageListener{c}
}

type textPageListener struct{ chars *charReader }

func (textPageListener) Before(context.Context, api.Module, api.FunctionDefinition, []uint64, experimental.StackIterator) {
}

func (textPageListener) Abort(context.Context, api.Module, api.FunctionDefinition, error) {}

func (l textPageListener) After(_ context.Context, module api.Module, _ api.FunctionDefinition, results []uint64) {
	l.chars.module, l.chars.textPage = module, uint64(api.DecodeU32(results[0]))
}

// prepare must follow the loading of a text page. Its work lasts until forget.
func (c *charReader) prepare() error {
	if c.scratch != 0 {
		return nil
	}
	find := c.module.ExportedFunction
	c.getUnicode, c.getBox = find("FPDFText_GetUnicode"), find("FPDFText_GetLooseCharBox")
	c.getOrigin, c.getFont = find("FPDFText_GetCharOrigin"), find("FPDFText_GetFontInfo")
	at, err := find("malloc").Call(c.ctx, scratchSize)
	if err != nil {
		return err
	}
	if c.scratch = uint64(api.DecodeU32(at[0])); c.scratch == 0 {
		return errNoScratch
	}
	return nil
}

// forget lets go of an instance that has been closed.
func (c *charReader) forget() { *c = charReader{ctx: c.ctx} }

// call asks about character i. The scratch memory that it returns is good until the next call.
func (c *charReader) call(f api.Function, i int, args ...uint64) (result uint32, scratch []byte, err error) {
	c.stack[0], c.stack[1] = c.textPage, uint64(i)
	copy(c.stack[2:], args)
	if err := f.CallWithStack(c.ctx, c.stack[:]); err != nil {
		return 0, nil, err
	}
	scratch, ok := c.module.Memory().Read(uint32(c.scratch), scratchSize)
	if !ok {
		return 0, nil, errNoScratch
	}
	return api.DecodeU32(c.stack[0]), scratch, nil
}

func (c *charReader) code(i int) (rune, error) {
	code, _, err := c.call(c.getUnicode, i)
	return rune(code), err
}

// place returns a character's loose bounds and the start of its baseline.
func (c *charReader) place(i int) (bounds box, x, y float64, err error) {
	if _, _, err := c.call(c.getBox, i, c.scratch+boxAt); err != nil {
		return box{}, 0, 0, err
	}
	_, scratch, err := c.call(c.getOrigin, i, c.scratch+originAt, c.scratch+originAt+8)
	if err != nil {
		return box{}, 0, 0, err
	}
	edge := func(n int) float64 {
		return float64(math.Float32frombits(binary.LittleEndian.Uint32(scratch[boxAt+4*n:])))
	}
	origin := func(n int) float64 { return math.Float64frombits(binary.LittleEndian.Uint64(scratch[originAt+8*n:])) }
	return box{left: edge(0), top: edge(1), right: edge(2), bottom: edge(3)}, origin(0), origin(1), nil
}

// font returns the name and flags of a character's font. A Type 3 font has no name.
func (c *charReader) font(i int) (name []byte, flags int, err error) {
	const room = scratchSize - nameAt
	// The length counts a closing zero.
	length, scratch, err := c.call(c.getFont, i, c.scratch+nameAt, room, c.scratch+flagsAt)
	if err != nil || length == 0 || length > room {
		return nil, 0, err
	}
	return scratch[nameAt : nameAt+length-1], int(binary.LittleEndian.Uint32(scratch[flagsAt:])), nil
}
