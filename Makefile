.PHONY: build test check golden bench

build:
	CGO_ENABLED=0 go build -o dais .

test:
	go test ./...

# What CI runs: gofmt, go vet, golangci-lint, and the tests with the race detector.
check:
	.ci/run

# Rewrites the expected screens and the generated reference. Read the diff.
golden:
	go test ./ui -update

# The figures in docs/speed.md.
bench:
	go test -p 1 -run '^$$' -bench . ./...
