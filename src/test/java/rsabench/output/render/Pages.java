package rsabench.output.render;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import rsabench.measure.load.FakeLoad;
import rsabench.support.Chromium;
import rsabench.support.Entry;
import rsabench.support.Jar;
import rsabench.support.Runs;

/** Pages of each kind from the packaged jar, and a browser to look at them. */
abstract class Pages {
  @TempDir static Path folder;
  static ChromeDriver browser;

  @BeforeAll
  static void start() throws Exception {
    Path hostile =
        Entry.write(
            folder.resolve("in.json"),
            Entry.timed("a.B.c", 1, 2)
                .param("p", "<script>document.title='run'</script>" + "x".repeat(300)));
    Jar.run(folder, "report", Runs.cubic(folder.resolve("run")), "--out", "rsa").succeeded();
    Jar.run(folder, "report", hostile, "--out", "hostile").succeeded();
    Jar.run(folder, "compare", side("before", 1), side("after", 3), "--out", "gate");
    Jar.run(
            folder,
            "report",
            Entry.write(
                folder.resolve("names.json"),
                Entry.timed(
                    "a.ConcurrentSkipListMapBenchmark.bulkReadWithManyThreadsAndLongKeys", 1, 2),
                Entry.timed("a.ConcurrentSkipListMapBenchmark.write", 1, 2)),
            "--out",
            "names")
        .succeeded();
    Jar.run(folder, "report", "run", Runs.cubic(folder.resolve("other")), "--out", "two")
        .succeeded();
    Jar.run(
            folder,
            "advise",
            "--from",
            "run",
            "--current",
            "PS256-2048",
            "--min-security",
            "128",
            "--until",
            "2030",
            "--out",
            "advice")
        .succeeded();
    Jar.run(
            folder,
            "report",
            FakeLoad.save(folder.resolve("loaded"), null, 2, "2048", "3072"),
            "--out",
            "load")
        .succeeded();
    browser = Chromium.start();
  }

  @AfterAll
  static void stop() {
    if (browser != null) {
      browser.quit();
    }
  }

  private static Path side(String name, double slowdown) throws IOException {
    return Entry.write(
        folder.resolve(name + ".json"),
        Stream.of(2048, 4096)
            .map(
                bits -> {
                  double time = bits == 4096 ? slowdown : 1;
                  return Entry.timed("a.Seal.sign", time, 1.001 * time, 1.002 * time)
                      .param("bits", bits.toString())
                      .param("library", "acme");
                })
            .toArray(Entry[]::new));
  }

  static WebElement find(String selector) {
    return browser.findElement(By.cssSelector(selector));
  }

  static WebElement press(Keys key) {
    new Actions(browser).sendKeys(key).perform();
    return browser.switchTo().activeElement();
  }

  static String copied(String table, String format) {
    find(table + " [aria-label='Copy as " + format + "']").click();
    return (String) browser.executeAsyncScript("navigator.clipboard.readText().then(arguments[0])");
  }

  static double number(String script, Object... arguments) {
    return ((Number) browser.executeScript(script, arguments)).doubleValue();
  }

  static double box(String selector, String side) {
    return number(
        "return arguments[0].getBoundingClientRect()[arguments[1]]", find(selector), side);
  }

  static String style(String selector, String pseudo, String property) {
    return (String)
        browser.executeScript(
            "return getComputedStyle(arguments[0], arguments[1])[arguments[2]]",
            find(selector),
            pseudo,
            property);
  }

  static void open(String name, int width, boolean scripts) {
    browser.executeCdpCommand(
        "Emulation.setEmulatedMedia", Map.of("media", "", "features", List.of()));
    browser.executeCdpCommand("Emulation.setScriptExecutionDisabled", Map.of("value", !scripts));
    browser.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", 900, "deviceScaleFactor", 1, "mobile", width < 500));
    browser.get(folder.resolve(name).resolve("report.html").toUri().toString());
  }

  /** The first two cells of each visible row. */
  static List<String> rows(WebElement table) {
    return table.findElements(By.cssSelector("tbody tr")).stream()
        .filter(WebElement::isDisplayed)
        .map(row -> row.getText().replaceFirst("(?s)^(\\S+)\\s+(\\S+).*", "$1 $2"))
        .toList();
  }
}
