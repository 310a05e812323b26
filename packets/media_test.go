package packets_test

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"dais/packets"
	"dais/packets/internal/fixture"
)

func withImage(t *testing.T, value string, files ...fixture.Entry) (*packets.Packet, packets.Media) {
	t.Helper()
	p := openShow(t, fixture.ContentXML("4", `<question price="100"><scenario><atom type="image">`+value+`</atom></scenario>`+owlAnswer+`</question>`), files...)
	return p, firstClue(p).Question[0].Media
}

func openMedia(t *testing.T, p *packets.Packet, m packets.Media) io.ReadSeeker {
	t.Helper()
	file, err := packets.OpenMedia(p.Show, m)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := file.Close(); err != nil {
			t.Error(err)
		}
	})
	return file
}

func TestMediaNames(t *testing.T) {
	for _, tt := range []struct{ value, entry string }{
		{"@[a]  b.png", "Images/[a]%20%20b.png"},
		{"@сова.png", "Images/%D1%81%D0%BE%D0%B2%D0%B0.png"},
		{"@сова.png", "Images/сова.png"},
		{"@сова.png", "Images/\xe1\xae\xa2\xa0.png"},
		{"@a+b 100%.png", "Images/a+b%20100%.png"},
		{"@a%20b.png", "Images/a%2520b.png"},
		{"@x%20y.png", "Images/x%20y.png"},
		{"@\u0439.png", "Images/\u0438\u0306.png"},
		{"@owl.png", `Images\owl.png`},
		{"owl.png", "Images/owl.png"},
		{"@@owl.png", "Images/@owl.png"},
	} {
		t.Run(tt.entry, func(t *testing.T) {
			p, m := withImage(t, tt.value, fixture.Stored(tt.entry, "right"), fixture.Stored("Images/[a] b.png", "wrong"), fixture.Stored("Images/owl.PNG", "wrong"))
			checkDoubts(t, p)
			checkStored(t, p)
			if err := iotest.TestReader(openMedia(t, p, m), []byte("right")); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestMissingMedia(t *testing.T) {
	for _, tt := range []struct{ value, entry string }{
		{"@Owl.png", "Images/owl.png"},
		{"@owl.png", "Video/owl.png"},
		{"@a b.png", "Images/a%2520b.png"},
		{"@../../owl.png", "Images/../../owl.png"},
		{"@../owl.png", "Images/%2E%2E%2Fowl.png"},
		{`@..\owl.png`, `Images/..%5Cowl.png`},
		{"@owl.png", "/Images/owl.png"},
		{"@../content.xml", "Images/owl.png"},
		{"file:///owl.png", "Images/owl.png"},
		{"javascript:go()", "Images/owl.png"},
	} {
		t.Run(tt.value, func(t *testing.T) {
			p, m := withImage(t, tt.value, fixture.Stored(tt.entry, "owl"))
			checkDoubts(t, p, `theme 1 "Birds", question 1 for 100: its image`)
			if _, err := packets.OpenMedia(p.Show, m); !m.Missing() || !errors.Is(err, fs.ErrNotExist) || strings.ContainsAny(m.Name, `/\`) {
				t.Errorf("%+v gave %v", m, err)
			}
		})
	}
}

func TestWebMediaIsNotFetched(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("it was fetched") }))
	defer server.Close()
	address := server.URL + "/owl.png"
	p, m := withImage(t, address)
	checkSame(t, m, packets.Media{Name: address, URL: address})
	checkDoubts(t, p, "on the web")
	if _, err := packets.OpenMedia(p.Show, m); m.Missing() || !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("%+v gave %v", m, err)
	}
}

func TestMediaServesRanges(t *testing.T) {
	var film strings.Builder
	for i := range 30_000 {
		fmt.Fprint(&film, i)
	}
	data := film.String()
	for _, entry := range []fixture.Entry{fixture.Stored("Images/a.gif", data), fixture.Deflated("Images/a.gif", data)} {
		p, m := withImage(t, "@a.gif", entry)
		file := openMedia(t, p, m)
		if err := iotest.TestReader(file, []byte(data)); err != nil {
			t.Error(err)
		}
		for _, from := range []int{100_000, 7, len(data) - 10} {
			request, response := httptest.NewRequest(http.MethodGet, "/", nil), httptest.NewRecorder()
			request.Header.Set("Range", fmt.Sprintf("bytes=%d-%d", from, from+9))
			http.ServeContent(response, request, m.Name, time.Time{}, file)
			checkSame(t, response.Body.String(), data[from:from+10])
		}
	}
}

func TestDamagedMedia(t *testing.T) {
	entry := fixture.Stored("Images/a.png", "this is no deflate stream")
	entry.Header.Method = fixture.Deflated("", "").Header.Method
	p, m := withImage(t, "@a.png", entry)
	if _, err := io.ReadAll(openMedia(t, p, m)); err == nil || !strings.Contains(err.Error(), "damaged") {
		t.Errorf("got %v", err)
	}
}

func TestMovedPackage(t *testing.T) {
	p, m := withImage(t, "@owl.png", owlFile)
	moved := func(m packets.Media) {
		t.Helper()
		if _, err := packets.OpenMedia(p.Show, m); !errors.Is(err, packets.ErrPackageMoved) || !strings.HasPrefix(err.Error(), p.Show.Path) {
			t.Errorf("got %v", err)
		}
	}
	// A game file can name any entry of any archive, but only a package's media opens.
	moved(packets.Media{Entry: "content.xml"})
	if err := os.WriteFile(p.Show.Path, fixture.Archive(owlFile), 0o600); err != nil {
		t.Fatal(err)
	}
	moved(m)
	if err := os.Remove(p.Show.Path); err != nil {
		t.Fatal(err)
	}
	moved(m)
}
