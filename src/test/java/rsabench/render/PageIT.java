package rsabench.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogType;
import rsabench.support.Entry;
import rsabench.support.Jar;
import rsabench.support.Json;
import rsabench.support.Runs;

/** The packaged jar's page, in a real Chromium. */
@Tag("browser")
class PageIT {
  @TempDir static Path folder;
  private static ChromeDriver browser;

  @BeforeAll
  static void start() throws Exception {
    Path hostile =
        Entry.write(
            folder.resolve("in.json"),
            Entry.timed("a.B.c", 1, 2)
                .param("p", "<script>document.title='run'</script>" + "x".repeat(300)));
    Jar.run(folder, "report", Runs.cubic(folder.resolve("run")), "--out", "rsa").succeeded();
    Jar.run(folder, "report", hostile, "--out", "hostile").succeeded();
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(onPath("chromium"))
            .addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    options.setCapability(
        "goog:loggingPrefs", Map.of(LogType.PERFORMANCE, "ALL", LogType.BROWSER, "ALL"));
    browser =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(onPath("chromedriver")).build(),
            options);
  }

  @AfterAll
  static void stop() {
    if (browser != null) {
      browser.quit();
    }
  }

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
    WebElement table = browser.findElement(By.className("table"));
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

    assertThat(rows(browser.findElement(By.className("table")))).hasSize(8);
    assertThat(browser.findElements(By.cssSelector("figure svg")))
        .isNotEmpty()
        .allMatch(WebElement::isDisplayed);
    assertThat(browser.findElements(By.cssSelector("input, button")))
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

  private static void open(String name, int width, boolean scripts) {
    browser.executeCdpCommand("Emulation.setEmulatedMedia", Map.of("media", "screen"));
    browser.executeCdpCommand("Emulation.setScriptExecutionDisabled", Map.of("value", !scripts));
    browser.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", 900, "deviceScaleFactor", 1, "mobile", width < 500));
    browser.get(folder.resolve(name).resolve("report.html").toUri().toString());
  }

  /** The first two cells of each visible row. */
  private static List<String> rows(WebElement table) {
    return table.findElements(By.cssSelector("tbody tr")).stream()
        .filter(WebElement::isDisplayed)
        .map(row -> row.getText().replaceFirst("(?s)^(\\S+)\\s+(\\S+).*", "$1 $2"))
        .toList();
  }

  private static File onPath(String program) {
    return Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
        .map(directory -> new File(directory, program))
        .filter(File::canExecute)
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalStateException("The browser profile needs " + program + " on the PATH"));
  }
}
