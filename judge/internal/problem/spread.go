package problem

import "iter"

// Spread yields each of 0 to n-1 once, so that every prefix covers the range
// evenly: its stride is near the golden section of n, and coprime to n.
func Spread(n int) iter.Seq[int] {
	return func(yield func(int) bool) {
		stride := int(float64(n) * 0.6180339887)
		for gcd(stride, n) > 1 {
			stride++
		}
		for i, at := 0, 0; i < n && yield(at); i++ {
			at = (at + stride) % n
		}
	}
}

func scattered(ranks []int) (mixed []int) {
	for i := range Spread(len(ranks)) {
		mixed = append(mixed, ranks[i])
	}
	return mixed
}

func between(low, high int) (ranks []int) {
	for rank := low; rank < high; rank++ {
		ranks = append(ranks, rank)
	}
	return ranks
}
