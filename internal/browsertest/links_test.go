package browsertest

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestShareLink(t *testing.T) {
	const source = emptyPool + "\n// 线程池, 스레드 풀\n" + race
	p := playground(t, source)
	p.showInternals()
	p.named("combobox", english["jdk"]).choose("JDK 11")
	p.press("3")
	pick := english.Format("pick.label", "rival")
	p.stepUntil(".pick[aria-label='" + pick + "']")
	p.button(pick).click()
	p.press("ttf" + kb.ArrowLeft)
	p.find(".departures").says(english.Format("departures.picks", "1"), "boom")

	other := p.stranger()
	other.visit("en/play/").showInternals()
	other.visit(p.share("link")).holds(source)
	expect(other, "JDK", other.find(".jdk").value(), "11")
	expect(other, "picture", other.picture(), p.picture())
	other.toEnd()
	p.toEnd()
	expect(other, "picture at the end", other.picture(), p.picture())
}

func TestBadLinkLeavesTheDraftAlone(t *testing.T) {
	p := playground(t, fourWays)
	link := p.share("link")
	p.write(printing("mine"))
	for bad, reason := range map[string]string{link[:len(link)-20]: "link.damaged", strings.Replace(link, "#r=1.", "#r=99.", 1): "link.newer"} {
		p.visit(bad).sentence().says(english[reason])
		p.shows(".bit, .count")
		p.visit("en/play/").holds(printing("mine"))
	}
}

func TestCodeAsToolsEncodeIt(t *testing.T) {
	p := newTab(t).visit("en/play/")
	for _, code := range []string{
		"int%20n%20%3D%201%20%2B%202%3BSystem.out.println(n%20%26%207)%3B",
		"int%20n%20=%201%20+%202;System.out.println(n%20&%207);",
		"int+n+%3D+1+%2B+2%3BSystem.out.println%28n+%26+7%29%3B",
		"int%20n%20=%208%20%%205;%0D%0ASystem.out.println(n);",
	} {
		p.follow("#code=" + code)
		p.prints("3\n")
	}
}

func TestChangingLanguageKeepsTheRun(t *testing.T) {
	p := playground(t, fourWays)
	p.runTo("rejection")
	position := p.position()
	p.navigate(p.find(".languages [hreflang=ko]").poke)
	expect(p, "language", eval[string](p, "document.documentElement.lang"), "ko")
	p.holds(fourWays)
	expect(p, "position", p.position(), position)
}

func TestEmbed(t *testing.T) {
	p := playground(t, fourWays)
	p.runTo("rejection")
	markup := p.share("iframe")
	p.visit("blog.html")
	eval[bool](p, script(`new Promise((done) => {
		document.body.insertAdjacentHTML("beforeend", %s);
		$("iframe").onload = () => done(true);
	})`, markup))
	embed := p.in(`document.querySelector("iframe").contentDocument`).settle()
	embed.holds(fourWays)
	embed.shows(".outcome.rejected .chip", "4")
	embed.stepUntil(".outcome.done .chip")
	embed.region("Output").says("rejected 4", "done 1")

	position, onward := embed.position(), embed.named("link", english["to-playground"])
	ask[bool](onward, "(e.focus(), true)")
	embed.settle()
	p.visit(ask[string](onward, "e.href"))
	expect(p, "position in the playground", p.position(), position)

	p.visit("en/embed/" + fragment(printing("embedded"))).stepUntil(".printed")
	p.region("Output").says("embedded")
}
