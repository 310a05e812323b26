package pdf

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
)

// engineModule is the module whose version names the cache.
const engineModule = "github.com/klippa-app/go-pdfium"

// cacheDir returns the folder for this version of the engine, or "" if the user has no cache folder.
func cacheDir() string {
	dir, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	name := "pdfium"
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, dep := range info.Deps {
			if dep.Path == engineModule {
				name += "-" + dep.Version
			}
		}
	}
	return filepath.Join(dir, "dais", name)
}

// isCompiled looks for a file that wazero has finished writing.
func isCompiled(dir string) bool {
	if dir == "" {
		return false
	}
	files, _ := fs.Glob(os.DirFS(dir), "*/*")
	return slices.ContainsFunc(files, func(name string) bool { return !strings.HasSuffix(name, ".tmp") })
}

func isWritable(dir string) bool {
	if dir == "" || os.MkdirAll(dir, 0o700) != nil {
		return false
	}
	probe, err := os.CreateTemp(dir, "probe")
	return err == nil && errors.Join(probe.Close(), os.Remove(probe.Name())) == nil
}
