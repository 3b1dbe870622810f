package main

const (
	mistakeInMine = `0, "DROP(1)"`
	mendedInMine  = `0, "DROP(2)"`
)
