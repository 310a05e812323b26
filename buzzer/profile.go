package buzzer

import "dais/buzzer/internal/spec"

// A Profile describes one kind of box. The zero value is the default profile:
// a seat number alone on a line, with nothing ever sent back.
type Profile struct{ loaded *spec.Spec }

// LoadProfile returns the embedded profile of that name, or else reads a TOML
// file. The empty name gives the default profile.
func LoadProfile(nameOrFile string) (Profile, error) {
	if nameOrFile == "" {
		return Profile{}, nil
	}
	loaded, err := spec.Load(nameOrFile)
	return Profile{loaded}, err
}

// Profiles returns the embedded profiles, the default first.
func Profiles() []Profile {
	var profiles []Profile
	for _, name := range spec.Names() {
		if profile, err := LoadProfile(name); err == nil {
			profiles = append(profiles, profile)
		}
	}
	return profiles
}

// Name returns what [LoadProfile] takes to load the profile again.
func (p Profile) Name() string { return p.spec().Name }

// Description returns one line about the box.
func (p Profile) Description() string { return p.spec().Description }

// Keyboard reports whether the box types digits instead of using a port.
// Those arrive from the terminal; see [Keys].
func (p Profile) Keyboard() bool { return p.spec().Framing == spec.Keyboard }

// TOML returns the profile as a file to save or edit.
func (p Profile) TOML() string { return p.spec().Source }

func (p Profile) spec() *spec.Spec {
	if p.loaded == nil {
		return spec.Default()
	}
	return p.loaded
}
