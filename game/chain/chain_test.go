package chain

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// Each step changes some earlier chain, so any sharing that leaks a change shows.
func TestChainsActLikeCopiedSlices(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	chains, models := []Chain[int]{{}, Chain[int]{}.Push(1).Push(2).Push(3)}, [][]int{nil, {1, 2, 3}}
	for n := range 500 {
		from := random.IntN(len(chains))
		c, model := chains[from], slices.Clone(models[from])
		switch op := random.IntN(4); {
		case op == 0:
			c, model = c.Pop(), model[:max(len(model)-1, 0)]
		case op == 1 && len(model) > 0:
			i := random.IntN(len(model))
			c, model[i] = c.Set(i, n), n
		default:
			c, model = c.Push(n), append(model, n)
		}
		chains, models = append(chains, c), append(models, model)
	}
	for n, c := range chains {
		if !slices.Equal(c.Slice(), models[n]) || c.Len() != len(models[n]) {
			t.Fatalf("chain %d is %v of length %d, want %v", n, c.Slice(), c.Len(), models[n])
		}
		for i, want := range models[n] {
			if got := c.At(i); got != want {
				t.Fatalf("chain %d has %d at %d, want %d", n, got, i, want)
			}
		}
	}
}

func TestEnds(t *testing.T) {
	if top := (Chain[string]{}).Top(); top != "" {
		t.Errorf("an empty chain has %q on top", top)
	}
	var seen []int
	for v := range (Chain[int]{}).Push(1).Push(2).Push(3).Backward() {
		if seen = append(seen, v); v == 2 {
			break
		}
	}
	if !slices.Equal(seen, []int{3, 2}) {
		t.Errorf("Backward gave %v, want [3 2]", seen)
	}
}
