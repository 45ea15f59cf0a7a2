package rsabench.crypto.credentials;

import static rsabench.results.BadInputException.refusal;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.UnrecoverableKeyException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.XmlStreamReader;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.cert.X509CertificateHolder;
import org.bouncycastle.openssl.PEMEncryptedKeyPair;
import org.bouncycastle.openssl.PEMKeyPair;
import org.bouncycastle.openssl.PEMParser;
import org.bouncycastle.openssl.bc.BcPEMDecryptorProvider;
import org.bouncycastle.pkcs.PKCS8EncryptedPrivateKeyInfo;
import org.bouncycastle.pkcs.PKCSException;
import org.bouncycastle.pkcs.jcajce.JcePKCSPBEInputDecryptorProviderBuilder;
import org.jspecify.annotations.Nullable;
import rsabench.crypto.provider.CryptoProvider;
import rsabench.crypto.provider.Refusals;
import rsabench.results.BadInputException;

/**
 * Reads a key from PEM, DER, PKCS#12 or JKS. No message quotes the file or a parser, which might.
 *
 * @param alias chooses among the keys of a key store
 * @param password asked for only if the file needs one
 */
record KeyFile(Path path, @Nullable String alias, Supplier<String> password) {
  private static final int MAX_BYTES = 4 << 20;
  private static final int JKS_MAGIC = 0xFEEDFEED;
  private static final List<String> PEM_LABELS =
      List.of(
          "CERTIFICATE",
          "PRIVATE KEY",
          "RSA PRIVATE KEY",
          "EC PRIVATE KEY",
          "PUBLIC KEY",
          "ENCRYPTED PRIVATE KEY");

  LoadedKey read() {
    byte[] bytes;
    try (InputStream in = Files.newInputStream(path)) {
      bytes = in.readNBytes(MAX_BYTES + 1);
    } catch (IOException e) {
      throw BadInputException.cannot("read", path, e);
    }
    if (bytes.length > MAX_BYTES) {
      throw refusal("credentials/too-large", path, MAX_BYTES >> 20);
    }
    try {
      String text = IOUtils.toString(XmlStreamReader.builder().setByteArray(bytes).get());
      return text.contains("-----BEGIN ") ? chosen(pem(text)) : binary(bytes);
    } catch (BadInputException explained) {
      throw explained;
    } catch (IOException | GeneralSecurityException | RuntimeException e) {
      throw refusal("credentials/damaged", path);
    }
  }

  private List<Object> pem(String text) throws IOException {
    if (text.contains("BEGIN OPENSSH PRIVATE KEY")) {
      throw refusal("credentials/openssh", path);
    }
    // A key that was cut from a YAML file is indented.
    String bare = text.lines().map(String::strip).collect(Collectors.joining("\n"));
    List<Object> objects = new ArrayList<>();
    try (PEMParser parser = new PEMParser(new StringReader(bare))) {
      for (Object each = parser.readObject(); each != null; each = parser.readObject()) {
        objects.add(each);
      }
    }
    return objects;
  }

  /** The private key, or else the first public one: a chain starts with its own certificate. */
  private LoadedKey chosen(List<Object> objects) throws IOException {
    if (alias != null) {
      throw refusal("credentials/no-store", path);
    }
    List<PrivateKeyInfo> secret =
        objects.stream().flatMap(each -> privateKey(each).stream()).toList();
    if (secret.size() > 1) {
      throw refusal("credentials/several-keys", path, secret.size());
    }
    if (secret.size() == 1) {
      return LoadedKey.of(secret.get(0), path.toString());
    }
    for (Object each : objects) {
      Object key =
          each instanceof X509CertificateHolder cert ? cert.getSubjectPublicKeyInfo() : each;
      if (key instanceof SubjectPublicKeyInfo info) {
        return LoadedKey.of(info, path.toString());
      }
    }
    throw refusal("credentials/no-key", path);
  }

  private Optional<PrivateKeyInfo> privateKey(Object parsed) {
    try {
      if (parsed instanceof PEMEncryptedKeyPair locked) {
        return privateKey(
            locked.decryptKeyPair(new BcPEMDecryptorProvider(password.get().toCharArray())));
      }
      if (parsed instanceof PKCS8EncryptedPrivateKeyInfo locked) {
        return Optional.of(
            locked.decryptPrivateKeyInfo(
                new JcePKCSPBEInputDecryptorProviderBuilder()
                    .setProvider(CryptoProvider.BC.members().get(0))
                    .build(password.get().toCharArray())));
      }
    } catch (IOException | PKCSException e) {
      throw Refusals.words(e).contains("JCE cannot authenticate")
          ? refusal("credentials/unsigned-jar", path)
          : refusal("credentials/wrong-password", path);
    }
    Object key = parsed instanceof PEMKeyPair pair ? pair.getPrivateKeyInfo() : parsed;
    return key instanceof PrivateKeyInfo info ? Optional.of(info) : Optional.empty();
  }

  private LoadedKey binary(byte[] bytes) throws IOException, GeneralSecurityException {
    if (ByteBuffer.wrap(bytes).getInt() == JKS_MAGIC) {
      // Only the key's own password is needed, which may differ from the store's.
      KeyStore store = KeyStore.getInstance("JKS");
      store.load(new ByteArrayInputStream(bytes), null);
      return entry(store, password);
    }
    ASN1Sequence der = ASN1Sequence.getInstance(bytes);
    if (der.getObjectAt(0).equals(new ASN1Integer(3))) {
      return pkcs12(bytes);
    }
    // DER has no label, so each that PEM has is tried.
    String body = Base64.getEncoder().encodeToString(bytes);
    for (String label : PEM_LABELS) {
      try {
        return chosen(
            pem("-----BEGIN " + label + "-----\n" + body + "\n-----END " + label + "-----"));
      } catch (IOException | IllegalArgumentException | ClassCastException other) {
        // The next may fit.
      }
    }
    throw new IOException("not a key");
  }

  /** Many have an empty password, for which nobody should be asked. */
  private LoadedKey pkcs12(byte[] bytes) throws IOException, GeneralSecurityException {
    KeyStore store = KeyStore.getInstance("PKCS12");
    for (Supplier<String> each : List.of(() -> "", password)) {
      String tried = each.get();
      try {
        store.load(new ByteArrayInputStream(bytes), tried.toCharArray());
        return entry(store, () -> tried);
      } catch (IOException e) {
        if (!(e.getCause() instanceof UnrecoverableKeyException)) {
          throw e;
        }
      }
    }
    throw refusal("credentials/wrong-password", path);
  }

  private LoadedKey entry(KeyStore store, Supplier<String> keyPassword)
      throws IOException, GeneralSecurityException {
    List<String> all = Collections.list(store.aliases()).stream().sorted().toList();
    List<String> keys = new ArrayList<>();
    for (String each : all) {
      if (store.entryInstanceOf(each, KeyStore.PrivateKeyEntry.class)) {
        keys.add(each);
      }
    }
    List<String> choices = keys.isEmpty() ? all : keys;
    if (alias == null ? choices.size() != 1 : !store.containsAlias(alias)) {
      throw choices.isEmpty()
          ? refusal("credentials/no-key", path)
          : refusal(
              "credentials/choose-alias", path, alias != null, alias, String.join(", ", choices));
    }
    String name = alias == null ? choices.get(0) : alias;
    if (!store.isKeyEntry(name)) {
      byte[] encoded = store.getCertificate(name).getPublicKey().getEncoded();
      return LoadedKey.of(SubjectPublicKeyInfo.getInstance(encoded), path.toString());
    }
    try {
      byte[] encoded = store.getKey(name, keyPassword.get().toCharArray()).getEncoded();
      return LoadedKey.of(PrivateKeyInfo.getInstance(encoded), path.toString());
    } catch (UnrecoverableKeyException e) {
      throw refusal("credentials/wrong-password", path);
    }
  }
}
