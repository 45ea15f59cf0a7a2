package rsabench.results.secrets;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SecretNamesTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "accessToken",
        "secretKey",
        "pin",
        "userPIN",
        "hsm.userpin",
        "privatekey",
        "PRIVATE_KEY_PEM",
        "passwd",
        "pwd",
        "dbpass",
        "db_pw",
        "passphrase",
        "token",
        "githubtoken",
        "tokenValue",
        "clientSecret",
        "AWS_ACCESS_KEY_ID",
        "apiKeys",
        "stripeKey",
        "signingkey",
        "licenseKey",
        "credentials",
        "auth",
        "Authorization",
        "cookie",
        "JSESSIONID",
        "jwt",
        "github.pat",
        "psk",
        "password2",
        "webhookUrl"
      })
  void secretAsAParameterAsAFlagAndInAMessage(String name) {
    assertThat(Secrets.maskParam(name, "open sesame")).isEqualTo("***");
    assertThat(Secrets.maskFlags(List.of("-D" + name + "=a b")))
        .containsExactly("-D" + name + "=***");
    assertThat(Secrets.mask("Failed: Db.query " + name + "=open sesame size=1: it threw"))
        .isEqualTo("Failed: Db.query " + name + "=*** size=1: it threw");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "keySize=2048",
        "keyLength=256",
        "key=short",
        "key=42",
        "key=3fa9c1d27be0",
        "keys=1000",
        "tokens=100",
        "maxTokens=100",
        "tokenizer=simple",
        "tokenCount=5",
        "keyType=RSA",
        "keyAlgorithm=PBKDF2WithHmacSHA256",
        "keyDistribution=zipf",
        "passwordLength=12",
        "secretSize=32",
        "publicKey=rsa",
        "cacheKey=user",
        "monkey=george",
        "spin=10",
        "passes=3",
        "bypass=cache",
        "author=me",
        "auth=none",
        "pin=true",
        "mapping=direct",
        "signature=SHA256withRSAandMGF1",
        "url=https://example.invalid:8443/users/a@b?page=2",
        "repo=ssh://git@example.invalid/x.git",
        "json={\"key\":\"name\",\"id\":1}"
      })
  void harmlessParameterStaysReadable(String param) {
    String[] parts = param.split("=", 2);
    assertThat(Secrets.maskParam(parts[0], parts[1])).isEqualTo(parts[1]);
    assertThat(Secrets.mask("Map.get " + param)).isEqualTo("Map.get " + param);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          url    | https://s3cr3t@h/x.git                       | https://***@h/x.git
          url    | https://s3cr3t:x-oauth-basic@h/x             | https://***:x-oauth-basic@h/x
          url    | https://a1b2c3d4e5f6g7h8:x@h/x               | https://***:***@h/x
          url    | redis://:s3/cr@t@h:6379                      | redis://:***@h:6379
          url    | https://h/o?X-Amz-Signature=ab12&X-Amz-Date=1 | https://h/o?X-Amz-Signature=***&X-Amz-Date=1
          url    | https://h/o?X-Goog-Credential=a%2Fb          | https://h/o?X-Goog-Credential=***
          url    | https://h/o?sv=2024&sig=a%2Bb%3D&sp=r        | https://h/o?sv=2024&sig=***&sp=r
          url    | https://h/cb#access_token=s&state=1          | https://h/cb#access_token=***&state=1
          url    | https://hooks.slack.com/services/T0/B0/s     | https://hooks.slack.com/services/***
          db     | jdbc:oracle:thin:scott/tiger@h:1521          | jdbc:oracle:thin:scott/***@h:1521
          db     | Server=h;User Id=me;Pwd=a b;Encrypt=yes      | Server=h;User Id=me;Pwd=***;Encrypt=yes
          proxy  | me:s3cr3t@h:8080                             | me:***@h:8080
          header | Authorization: Basic bWU6cw==                | Authorization: ***
          header | X-Api-Key:s3cr3t                             | X-Api-Key:***
          header | Cookie: a=1; b=2                             | Cookie: ***
          header | Bearer s3cr3t                                | Bearer ***
          body   | {"token": "a\\"b", "pin": 1234, "n": 1}      | {"token": "***", "pin": ***, "n": 1}
          args   | --user me --password s3cr3t --fast           | --user me --password *** --fast
          key    | 000102030405060708090a0b0c0d0e0f             | ***
          input  | eyJhbGciOiJub25lIn0.eyJzdWIiOiJtZSJ9.        | ***
          """)
  void secretInsideAValue(String name, String value, String masked) {
    assertThat(Secrets.maskParam(name, value)).isEqualTo(masked);
    assertThat(Secrets.maskParam(name, masked + " #2")).isEqualTo(masked + " #2");
    assertThat(Secrets.maskFlags(List.of("-D" + name + "=" + value)))
        .containsExactly("-D" + name + "=" + masked);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Cannot read the key: no such file.",
        "--key takes a file, and RSA_BENCH_PIN: is not set.",
        "a.json holds Db.query password=*** #2 twice, so it is not one run."
      })
  void sentenceWithoutASecretIsLeftWhole(String sentence) {
    assertThat(Secrets.mask(sentence)).isEqualTo(sentence);
  }
}
