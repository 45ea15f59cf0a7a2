package rsabench.crypto.credentials;

import static rsabench.results.BadInputException.refusal;
import static rsabench.text.Sentences.say;

import java.io.IOException;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.spec.RSAPublicKeySpec;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.asn1.x9.ECNamedCurveTable;
import org.bouncycastle.crypto.params.AsymmetricKeyParameter;
import org.bouncycastle.crypto.params.ECDomainParameters;
import org.bouncycastle.crypto.params.ECKeyParameters;
import org.bouncycastle.crypto.params.ECNamedDomainParameters;
import org.bouncycastle.crypto.params.ECPrivateKeyParameters;
import org.bouncycastle.crypto.params.ECPublicKeyParameters;
import org.bouncycastle.crypto.params.Ed25519PrivateKeyParameters;
import org.bouncycastle.crypto.params.Ed25519PublicKeyParameters;
import org.bouncycastle.crypto.params.RSAKeyParameters;
import org.bouncycastle.crypto.params.RSAPrivateCrtKeyParameters;
import org.bouncycastle.crypto.util.PrivateKeyFactory;
import org.bouncycastle.crypto.util.PrivateKeyInfoFactory;
import org.bouncycastle.crypto.util.PublicKeyFactory;
import org.bouncycastle.crypto.util.SubjectPublicKeyInfoFactory;
import org.bouncycastle.jcajce.provider.digest.SHA256;
import org.jspecify.annotations.Nullable;
import rsabench.crypto.key.KeyKind;
import rsabench.crypto.provider.CryptoProvider;
import rsabench.crypto.provider.ForkSecret;
import rsabench.crypto.provider.Refusals;
import rsabench.crypto.scheme.Curve;
import rsabench.results.BadInputException;
import rsabench.results.run.KeyFacts;

/**
 * A user's key, encoded anew in the plain form that every provider imports: a curve by its name,
 * and RSA without restrictions to PSS. Not a record, whose text would show the secret.
 */
final class LoadedKey {
  private final KeyFacts facts;
  private final Map<String, String> secrets;

  private LoadedKey(KeyFacts facts, Map<String, String> secrets) {
    this.facts = facts;
    this.secrets = secrets;
  }

  /** The name is for messages. */
  static LoadedKey of(PrivateKeyInfo info, String name) throws IOException {
    AsymmetricKeyParameter key = PrivateKeyFactory.createKey(info);
    if (key instanceof RSAPrivateCrtKeyParameters rsa) {
      if (!rsa.getP().multiply(rsa.getQ()).equals(rsa.getModulus())) {
        throw refusal("credentials/multi-prime", name);
      }
      return of(new RSAKeyParameters(false, rsa.getModulus(), rsa.getPublicExponent()), name)
          .with(PrivateKeyInfoFactory.createPrivateKeyInfo(rsa));
    }
    if (key instanceof ECPrivateKeyParameters ec) {
      ECDomainParameters curve = parameters(curve(ec, name));
      ECPrivateKeyParameters named = new ECPrivateKeyParameters(ec.getD(), curve);
      return of(new ECPublicKeyParameters(curve.getG().multiply(ec.getD()), curve), name)
          .with(PrivateKeyInfoFactory.createPrivateKeyInfo(named));
    }
    if (key instanceof Ed25519PrivateKeyParameters ed) {
      return of(ed.generatePublicKey(), name)
          .with(new PrivateKeyInfo(info.getPrivateKeyAlgorithm(), info.parsePrivateKey()));
    }
    throw refusal("credentials/other-kind", name);
  }

  static LoadedKey of(SubjectPublicKeyInfo info, String name) throws IOException {
    return of(PublicKeyFactory.createKey(info), name);
  }

  KeyFacts facts() {
    return facts;
  }

  Map<String, String> secrets() {
    return secrets;
  }

  /** With a private half: its encoding, or its name on the token. */
  LoadedKey with(KeyFacts.Source source, Map<String, String> more) {
    Map<String, String> all = new HashMap<>(secrets);
    all.putAll(more);
    return new LoadedKey(
        new KeyFacts(facts.kind(), facts.bits(), facts.exponent(), facts.fingerprint(), source),
        all);
  }

  private LoadedKey with(PrivateKeyInfo info) throws IOException {
    return with(KeyFacts.Source.FILE, ForkSecret.PRIVATE_KEY.holding(info.getEncoded()));
  }

  private static LoadedKey of(AsymmetricKeyParameter key, String name) throws IOException {
    if (key instanceof RSAKeyParameters rsa) {
      try {
        CryptoProvider.JDK
            .instance(KeyFactory::getInstance, "RSA")
            .generatePublic(new RSAPublicKeySpec(rsa.getModulus(), rsa.getExponent()));
      } catch (GeneralSecurityException e) {
        throw new BadInputException(say("credentials/jdk-refuses", name, Refusals.words(e)), e);
      }
      int bits = rsa.getModulus().bitLength();
      return of(KeyKind.rsa(bits).name(), bits, rsa.getExponent(), rsa);
    }
    if (key instanceof ECPublicKeyParameters ec) {
      Curve curve = curve(ec, name);
      int bits = ec.getParameters().getCurve().getFieldSize();
      return of(curve.label(), bits, null, new ECPublicKeyParameters(ec.getQ(), parameters(curve)));
    }
    if (key instanceof Ed25519PublicKeyParameters) {
      return of("Ed25519", 255, null, key);
    }
    throw refusal("credentials/other-kind", name);
  }

  private static LoadedKey of(
      String kind, int bits, @Nullable BigInteger exponent, AsymmetricKeyParameter key)
      throws IOException {
    byte[] encoded = SubjectPublicKeyInfoFactory.createSubjectPublicKeyInfo(key).getEncoded();
    String fingerprint = HexFormat.of().formatHex(new SHA256.Digest().digest(encoded));
    return new LoadedKey(
        new KeyFacts(kind, bits, exponent, fingerprint, KeyFacts.Source.PUBLIC),
        ForkSecret.PUBLIC_KEY.holding(encoded));
  }

  private static Curve curve(ECKeyParameters key, String name) {
    for (Curve curve : Curve.values()) {
      if (parameters(curve).equals(key.getParameters())) {
        return curve;
      }
    }
    List<String> curves = Arrays.stream(Curve.values()).map(Curve::label).toList();
    throw refusal("credentials/other-curve", name, String.join(", ", curves));
  }

  private static ECDomainParameters parameters(Curve curve) {
    return new ECNamedDomainParameters(
        ECNamedCurveTable.getOID(curve.jcaName()), ECNamedCurveTable.getByName(curve.jcaName()));
  }
}
