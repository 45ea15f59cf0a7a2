package rsabench.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;

/** What a command left behind. */
public record Outcome(int code, String out, String err) {
  public Outcome succeeded() {
    assertThat(code).as(err).isZero();
    return this;
  }

  public Json json() {
    return Json.parse(out);
  }

  public List<Json> cases() {
    return json().get("cases").items();
  }

  public List<String> warningKinds() {
    return json().get("warningKinds").items().stream().map(kind -> (String) kind.value()).toList();
  }

  /** Standard output with single spaces, so that a test need not repeat padding or wrapping. */
  public String words() {
    return out.replaceAll("\\s+", " ");
  }

  /** Exit 2, nothing on standard output, and a message with these parts and no stack trace. */
  public void assertRefused(String... parts) {
    assertThat(code).as(err).isEqualTo(2);
    assertThat(out).isEmpty();
    assertThat(err).contains(parts).doesNotContain("\tat ", "Exception");
  }
}
