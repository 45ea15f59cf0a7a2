package rsabench.crypto.provider;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Base64;
import java.util.Map;
import java.util.Optional;
import rsabench.fork.Parent;

/** What a run tells a fork of the user's key and token, over the link that only that fork has. */
public enum ForkSecret {
  TOKEN_CONFIGURATION,
  TOKEN_PIN,
  TOKEN_ALIAS,
  PUBLIC_KEY,
  PRIVATE_KEY;

  public Map<String, String> holding(byte[] value) {
    return Map.of(name(), Base64.getEncoder().encodeToString(value));
  }

  public Map<String, String> holding(String value) {
    return holding(value.getBytes(UTF_8));
  }

  public Optional<byte[]> bytes() {
    return Optional.ofNullable(Parent.secret(name())).map(Base64.getDecoder()::decode);
  }

  public Optional<String> text() {
    return bytes().map(value -> new String(value, UTF_8));
  }
}
