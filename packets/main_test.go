package packets_test

import (
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"testing"
)

// inheritedCache is set for child processes, such as fuzzing workers, which share the compiled engine.
const inheritedCache = "DAIS_TEST_CACHE"

// TestMain gives the tests a cache folder of their own, so that they neither
// depend on the user's nor write to it.
func TestMain(m *testing.M) {
	if os.Getenv(inheritedCache) != "" {
		m.Run()
		return
	}
	dir, err := os.MkdirTemp("", "dais-cache")
	if err != nil {
		log.Fatal(err)
	}
	userEnv := os.Environ()
	// os.UserCacheDir reads one of these, depending on the system.
	for _, name := range []string{inheritedCache, "XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		if err := os.Setenv(name, dir); err != nil {
			log.Fatal(err)
		}
	}
	if info, ok := debug.ReadBuildInfo(); ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		if err := compileEngineWithoutRace(dir, userEnv); err != nil {
			log.Print("the PDF engine will be compiled slowly: ", err)
		}
	}
	m.Run()
	if err := os.RemoveAll(dir); err != nil {
		log.Print(err)
	}
}

// compileEngineWithoutRace fills the cache from a plain build of these tests.
// Under the race detector the compiler takes more than ten times as long.
func compileEngineWithoutRace(dir string, userEnv []string) error {
	plain := filepath.Join(dir, "plain.exe")
	build := exec.Command("go", "test", "-c", "-race=false", "-vet=off", "-o", plain)
	build.Env = userEnv
	if err := build.Run(); err != nil {
		return err
	}
	return exec.Command(plain, "-test.run=^TestOnlyAFirstPDFIsSlowToOpen$").Run()
}
