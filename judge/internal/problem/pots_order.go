package problem

import (
	"slices"
	"sort"
)

// Pots inputs are ranked by the larger pot, then the smaller, then which of the
// two comes first, then C.

// potsUpTo counts the inputs with no pot larger than n: the sum of (2k-1)k.
func potsUpTo(n int) int { return n * (n + 1) * (4*n - 1) / 6 }

func (p pots) Rank() int {
	pair := 2 * (min(p.a, p.b) - 1)
	if p.a > p.b {
		pair++
	}
	return potsUpTo(p.larger()-1) + pair*p.larger() + p.c - 1
}

func potsAt(rank int) Input {
	larger := sort.Search(maxLitres, func(n int) bool { return potsUpTo(n) > rank })
	rank -= potsUpTo(larger - 1)
	pair, c := rank/larger, rank%larger+1
	if pair%2 == 1 {
		return pots{larger, pair/2 + 1, c}
	}
	return pots{pair/2 + 1, larger, c}
}

// survey tries every C at once for p's pots. It returns the input with the
// longest answer, that length, and the inputs with two shortest sequences.
func (p pots) survey() (hardest pots, longest int, ties []pots) {
	var stepsTo [2][maxLitres + 1]int
	for source := range operation(2) {
		step := 0
		for _, l := range p.oneWay(source) {
			step++
			for _, litres := range l {
				if stepsTo[source][litres] == 0 {
					stepsTo[source][litres] = step
				}
			}
		}
	}
	for p.c = 1; p.c <= p.larger(); p.c++ {
		one, other := stepsTo[0][p.c], stepsTo[1][p.c]
		if min(one, other) > longest {
			hardest, longest = p, min(one, other)
		}
		if one == other && one > 0 {
			ties = append(ties, p)
		}
	}
	return hardest, longest, ties
}

func potsKinds() [][]int {
	var ties []int
	var byLength [2 * maxLitres][]int
	for a := 1; a <= maxLitres; a++ {
		for b := 1; b <= maxLitres; b++ {
			hardest, length, tied := pots{a: a, b: b}.survey()
			byLength[length] = append(byLength[length], hardest.Rank())
			for _, p := range tied {
				ties = append(ties, p.Rank())
			}
		}
	}
	slices.Reverse(byLength[:])
	tiniest := between(0, potsUpTo(12))
	return [][]int{tiniest, potsBoundaries(), slices.Concat(byLength[:]...), scattered(ties)}
}

// potsBoundaries combines the statement's limits, and then the sizes at which
// arrays and bit fields commonly end.
func potsBoundaries() (ranks []int) {
	edges := []int{100, 1, 99, 2, 50, 51, 64, 65, 98, 3, 32, 33, 10, 11}
	for i, newest := range edges {
		for _, other := range edges[:i+1] {
			for _, c := range append([]int{newest, other, newest - other, other - newest, newest - 1, other - 1}, edges...) {
				if 1 <= c && c <= max(newest, other) {
					ranks = append(ranks, pots{newest, other, c}.Rank(), pots{other, newest, c}.Rank())
				}
			}
		}
	}
	return ranks
}

// Simpler climbs a ladder of sizes, once for each way to rebuild p at another
// size. Climbing meets a slow failure only once, and the rungs are so close
// that the first to fail is within a quarter of the size where failures begin.
// Then it tries every size, for failures that come and go.
func (p pots) Simpler() (simpler []Input) {
	var ladder []int
	for size := p.larger() * 7 / 8; size > 1; size = size * 7 / 8 {
		ladder = append(ladder, size)
	}
	slices.Reverse(ladder)
	for _, sizes := range [][]int{ladder, between(1, p.larger()+1)} {
		for _, rebuild := range []func(size int) pots{p.scaled, p.stretched, p.capped, p.lowered} {
			for _, size := range sizes {
				if q := rebuild(size); min(q.a, q.b, q.c) > 0 && q.illegal() == nil && q.Rank() < p.Rank() {
					simpler = append(simpler, q)
				}
			}
		}
	}
	return simpler
}

// scaled keeps the proportions.
func (p pots) scaled(size int) pots {
	scale := func(n int) int { return max(n*size/p.larger(), 1) }
	return pots{scale(p.a), scale(p.b), scale(p.c)}
}

// stretched has the most states, and the longest answer, of its size.
func (p pots) stretched(size int) pots {
	if p.a > p.b {
		return pots{size, size - 1, size / 2}
	}
	return pots{size - 1, size, size / 2}
}

// capped keeps the numbers that still fit.
func (p pots) capped(size int) pots { return pots{min(p.a, size), min(p.b, size), min(p.c, size)} }

// lowered keeps the differences.
func (p pots) lowered(size int) pots {
	lower := func(n int) int { return max(n-p.larger()+size, 1) }
	return pots{lower(p.a), lower(p.b), lower(p.c)}
}
