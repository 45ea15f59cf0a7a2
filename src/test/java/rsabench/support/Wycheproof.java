package rsabench.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Predicate;

/** Reads and applies the published test vectors. */
public final class Wycheproof {
  private Wycheproof() {}

  public interface Attempt {
    boolean succeeds(Json test) throws GeneralSecurityException;
  }

  public static void check(Json group, Predicate<Json> applies, Attempt attempt) {
    List<Json> tests = group.get("tests").items().stream().filter(applies).toList();
    assertThat(tests).extracting(test -> test.text("result")).contains("valid", "invalid");
    for (Json test : tests) {
      boolean accepted;
      try {
        accepted = attempt.succeeds(test);
      } catch (GeneralSecurityException | RuntimeException refused) {
        accepted = false;
      }
      assertThat(accepted ? "valid" : "invalid")
          .as("vector " + test.number("tcId") + " " + test.text("comment"))
          .isEqualTo(test.text("result"));
    }
  }

  public static List<Json> groups(String file) throws IOException {
    List<Json> groups = Json.read(Shared.data("wycheproof/" + file)).get("testGroups").items();
    assertThat(groups).isNotEmpty();
    return groups;
  }

  public static byte[] bytes(Json object, String field) {
    return HexFormat.of().parseHex(object.text(field));
  }
}
