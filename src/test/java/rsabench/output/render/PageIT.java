package rsabench.output.render;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.imageio.ImageIO;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.print.PrintOptions;
import rsabench.output.document.Document;
import rsabench.output.document.FlameGraph;
import rsabench.output.document.Section;
import rsabench.support.Jar;
import rsabench.support.Json;

/** The packaged jar's page, in a real Chromium. */
@Tag("browser")
class PageIT extends Pages {
  private static final String MEDIANS = ".table:has([aria-label='Median time per call'])";

  @Test
  void loadsNothingButItselfAndLogsNoError() {
    open("rsa", 1400, true);
    browser.manage().logs().get(LogType.PERFORMANCE);
    browser.navigate().refresh();

    assertThat(
            browser.manage().logs().get(LogType.PERFORMANCE).getAll().stream()
                .map(line -> Json.parse(line.getMessage()).get("message"))
                .filter(event -> event.text("method").equals("Network.requestWillBeSent"))
                .map(event -> event.get("params").get("request").text("url"))
                .filter(url -> !url.startsWith("data:")))
        .containsExactly(browser.getCurrentUrl());
    assertThat(browser.manage().logs().get(LogType.BROWSER).getAll()).isEmpty();
    assertThat(browser.findElements(By.cssSelector("figure svg"))).hasSize(11);
  }

  @Test
  void tablesSortByValueAndFilter() {
    open("rsa", 1400, true);
    WebElement table = find(MEDIANS);
    WebElement heading = table.findElements(By.tagName("th")).get(5);

    heading.click();
    assertThat(rows(table).subList(0, 2)).containsExactly("SunRsaSign 1024", "BC 1024");
    heading.click();
    assertThat(rows(table).subList(0, 2)).containsExactly("BC 4096", "SunRsaSign 4096");
    table.findElement(By.tagName("input")).sendKeys("bc 3072");
    assertThat(rows(table)).containsExactly("BC 3072");
  }

  @Test
  void withScriptsOffEverythingShowsAndNoDeadControlDoes() {
    open("rsa", 1400, false);

    assertThat(rows(find(MEDIANS))).hasSize(8);
    assertThat(browser.findElements(By.cssSelector("figure svg")))
        .isNotEmpty()
        .allMatch(WebElement::isDisplayed);
    assertThat(browser.findElements(By.cssSelector("input, button, [role=button]")))
        .noneMatch(WebElement::isDisplayed);
  }

  @ParameterizedTest
  @ValueSource(strings = {"rsa", "hostile"})
  void pageFitsAPhone(String name) {
    open(name, 360, true);

    assertThat(browser.executeScript("return document.documentElement.scrollWidth"))
        .isEqualTo(360L);
    assertThat(browser.getTitle()).isNotEqualTo("run");
  }

  @Test
  void inPrintNoTableIsCutOff() {
    open("rsa", 700, true);
    browser.executeCdpCommand("Emulation.setEmulatedMedia", Map.of("media", "print"));

    assertThat(browser.findElements(By.tagName("table")))
        .isNotEmpty()
        .allMatch(t -> t.getRect().x + t.getRect().width <= 700);
    assertThat(browser.findElements(By.cssSelector("input, nav")))
        .noneMatch(WebElement::isDisplayed);
  }

  @Test
  void onAPhoneContentsChartsAndRowNamesStayReadable() {
    open("rsa", 390, true);
    browser.executeScript("scrollTo(0, 3000)");
    assertThat(box("summary", "top")).isBetween(0.0, 20.0);
    find("summary").click();
    find("nav a[href='#section-2']").click();
    assertThat(box("#section-2", "top")).isBetween(0.0, 100.0);
    assertThat(
            number(
                "return Math.min(...Array.from(document.querySelectorAll('svg text'), t =>"
                    + " parseFloat(getComputedStyle(t).fontSize) * t.getScreenCTM().a || 99))"))
        .isGreaterThan(10.5);
    assertThat(
            number(
                "const s = document.querySelectorAll('.stacked')[1].parentElement; s.scrollLeft ="
                    + " 999; return s.scrollLeft"))
        .isPositive();
    assertThat(box(MEDIANS + " .stacked td", "left")).isBetween(0.0, 20.0);
    assertThat(
            find(MEDIANS + " .stacked td").getText()
                + style(MEDIANS + " .stacked td", "::after", "content"))
        .contains("SunRsaSign", "1024");
  }

  @Test
  void filterCountsRowsAndMatchesOnlyTheStartOfAValue() {
    open("rsa", 1400, true);
    assertThat(find(MEDIANS + " .count").getText()).isEqualTo("8 rows");
    Map.of("2048", 2, "20", 2, "048", 0, "sun", 4, "sign", 4, "rsasign", 4, "ign", 0, "(", 0)
        .forEach(
            (query, count) -> {
              find(MEDIANS + " input").clear();
              find(MEDIANS + " input").sendKeys(query);
              assertThat(find(MEDIANS + " .count").getText()).endsWith(count + " of 8 rows");
              assertThat(rows(find(MEDIANS))).hasSize(count);
            });
  }

  @Test
  void printStatesTheFilterAndKeepsHeadingsAndWordsWhole() throws IOException {
    open("rsa", 1400, true);
    find(MEDIANS + " input").sendKeys("sun");
    try (PDDocument pdf =
        Loader.loadPDF(
            Base64.getDecoder().decode(browser.print(new PrintOptions()).getContent()))) {
      String text = new PDFTextStripper().getText(pdf).replaceAll("\\s+", " ");
      assertThat(text)
          .contains("Filtered by \"sun\": 4 of 8 rows", "provider bits")
          .doesNotContain("Copy as")
          .doesNotContainPattern("SunRsa(?!Sign)|\\bSunRs?\\b");
    }
  }

  @Test
  void tableIsCopiedAsItIsShown() {
    open("rsa", 1400, true);
    browser.executeCdpCommand(
        "Browser.grantPermissions",
        Map.of("permissions", List.of("clipboardReadWrite", "clipboardSanitizedWrite")));
    find(MEDIANS + " input").sendKeys("bc 3072");
    assertThat(copied(MEDIANS, "Markdown").lines())
        .hasSize(3)
        .last()
        .asString()
        .startsWith("| BC | 3072 | ");
    assertThat(copied(MEDIANS, "CSV").lines()).hasSize(2).last().asString().startsWith("BC,3072,");
    assertThat(copied(MEDIANS, "LaTeX")).contains("\nBC & 3072 & ").doesNotContain("SunRsaSign");
    open("hostile", 1400, true);
    browser.executeScript("document.querySelector('td').textContent = '=a_b|\"c\"'");
    assertThat(copied(".table", "Markdown")).contains("=a\\_b\\|");
    assertThat(copied(".table", "CSV")).contains("\"'=a_b|\"\"c\"\"\"");
  }

  @Test
  void copiedLatexIsTheFileForAPaper() throws IOException {
    open("rsa", 1400, true);
    browser.executeCdpCommand(
        "Browser.grantPermissions",
        Map.of("permissions", List.of("clipboardReadWrite", "clipboardSanitizedWrite")));

    String file = Files.readString(folder.resolve("rsa/latex/tables/median-time-per-call.tex"));
    assertThat(copied(MEDIANS, "LaTeX")).isEqualTo(file.replaceFirst("\\\\label.*\n", ""));
  }

  @Test
  void eachStackedNameSortsAndItsHeadingSaysSo() {
    open("rsa", 390, true);
    WebElement bits = find(MEDIANS + " .stacked .also");

    bits.click();
    bits.click();

    assertThat(bits.getDomAttribute("aria-label")).isEqualTo("bits");
    assertThat(style(MEDIANS + " .stacked .also", "::before", "content")).contains("↓");
    assertThat(find(MEDIANS + " .stacked td").getDomAttribute("data-names")).isEqualTo("4096");
  }

  @Test
  void backReturnsToThePlaceOnAPhone() throws Exception {
    open("rsa", 390, true);
    browser.executeScript("scrollTo(0, 3000)");
    find("summary").click();
    find("nav a[href='#section-2']").click();

    browser.navigate().back();

    assertThat(number("return scrollY")).isBetween(2995.0, 3005.0);
  }

  @Test
  void longNamesBreakOnlyAtDotsAndCapitalsOnAPhone() {
    open("names", 390, true);

    // A word that was broken within has a box on each of two lines.
    assertThat(
            number(
                """
                const texts = Array.from(document.querySelectorAll('h2, h3, td'), e => Array.from(e.childNodes)).flat();
                return Math.max(...texts.filter(t => t.nodeType === 3 && /^\\w+$/.test(t.data)).map(t => {
                  const range = new Range();
                  range.selectNode(t);
                  return range.getClientRects().length;
                }));
                """))
        .isEqualTo(1);
    assertThat(find("td").getDomProperty("innerHTML")).contains("bulk<wbr>Read<wbr>");
  }

  @Test
  void sideBySideEachInputHasOneStyleAndEachSizeAColour() {
    open("two", 1400, true);
    List<WebElement> lines =
        browser
            .findElements(By.cssSelector("figure[id*=latency]"))
            .get(0)
            .findElements(By.cssSelector("[stroke-dasharray]"));

    assertThat(lines.stream().map(line -> line.getCssValue("stroke-dasharray")).distinct())
        .containsExactlyInAnyOrder("none", "6px, 3px");
    assertThat(
            lines.stream()
                .filter(line -> !line.getCssValue("stroke-dasharray").equals("none"))
                .map(line -> line.getCssValue("stroke"))
                .filter(colour -> !colour.equals("none"))
                .distinct())
        .hasSize(4);
  }

  @ParameterizedTest
  @ValueSource(strings = {"advice", "load"})
  void firstScreenOfAPhoneHoldsTheAnswerAsFigures(String name) {
    open(name, 390, true);

    assertThat(browser.findElements(By.cssSelector(".highlights dt"))).hasSizeBetween(3, 6);
    assertThat(box(".highlights", "bottom")).isLessThan(660);
  }

  @Test
  void chartIsDownloaded() throws Exception {
    open("gate", 1400, true);
    browser.executeCdpCommand(
        "Browser.setDownloadBehavior",
        Map.of("behavior", "allow", "downloadPath", folder.toString()));
    for (String format : List.of("SVG", "PNG")) {
      find("[aria-label='Download as " + format + "']").click();
      Jar.await(
          () -> folder.resolve("changes." + format.toLowerCase(Locale.ROOT)).toFile().length() > 0);
    }
    assertThat(folder.resolve("changes.svg")).content(UTF_8).startsWith("<svg").contains("slower");
    assertThat(ImageIO.read(folder.resolve("changes.png").toFile()).getWidth()).isEqualTo(1600);
  }

  @Test
  void keyboardReachesASkipLinkAndThenTheContents() {
    open("rsa", 1400, true);
    assertThat(press(Keys.TAB).getText()).isEqualTo("Skip to the report");
    assertThat(press(Keys.TAB).getText()).isEqualTo("Contents");
    assertThat(press(Keys.TAB).getText()).isEqualTo("The answer");
    find(".skip").sendKeys(Keys.ENTER);
    assertThat(browser.switchTo().activeElement().getTagName()).isEqualTo("main");
    find("th [role=button]").sendKeys(Keys.ENTER);
    assertThat(find("th").getDomAttribute("aria-sort")).isEqualTo("ascending");
  }

  @Test
  void gateOpensWithWhatChangedAndMarksEachVerdict() {
    open("gate", 1400, true);
    assertThat(box("table", "top")).isLessThan(400).isLessThan(box("figure", "top"));
    assertThat(find("tbody").getText()).contains("slower", "4096").doesNotContain("=", "acme");
    assertThat(find("main").getText()).contains("Every case has library=acme.");
    assertThat(style(".bad", "::before", "content")).contains("✗");
    assertThat(style(".neutral", "::before", "content")).contains("=");
    assertThat(style(".bad", "", "color")).isNotEqualTo(style(".neutral", "", "color"));
  }

  @Test
  void darkThemeReachesTheCharts() {
    open("rsa", 1400, true);
    assertThat(style("svg rect", "", "fill")).isEqualTo("rgb(255, 255, 255)");
    browser.executeCdpCommand(
        "Emulation.setEmulatedMedia",
        Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", "dark"))));
    assertThat(style("svg rect", "", "fill"))
        .isEqualTo(style("body", "", "backgroundColor"))
        .isEqualTo("rgb(20, 25, 31)");
    assertThat(style("svg text", "", "fill")).isEqualTo(style("body", "", "color"));
  }

  @Test
  void flameGraphIsDrawnThoughItsFrameHasNoWidthAtFirst(@TempDir Path own) throws IOException {
    FlameGraph graph = new FlameGraph("B.c", "a.B.c 10\n", "a.B.c 20\n");
    Document document =
        new Document("Slower", List.of(Section.of("Why", graph)), List.of(), () -> null);
    StringWriter page = new StringWriter();
    Format.HTML.print(document, page, warning -> {});
    open("rsa", 390, true);
    browser.get(
        Files.writeString(
                own.resolve("page.html"),
                page.toString().replace("<iframe ", "<iframe style='display: none' "))
            .toUri()
            .toString());

    browser.executeScript("document.querySelector('iframe').style.display = 'block'");
    browser.switchTo().frame(0);
    try {
      assertThat(
              (Long)
                  browser.executeAsyncScript(
                      "setTimeout(() => arguments[0](document.querySelector('canvas').width),"
                          + " 500)"))
          .isGreaterThan(300);
    } finally {
      browser.switchTo().defaultContent();
    }
  }
}
