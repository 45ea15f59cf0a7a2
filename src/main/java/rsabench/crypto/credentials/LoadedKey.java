package rsabench.crypto.credentials;

import java.io.IOException;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.spec.RSAPublicKeySpec;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.stream.Collectors;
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
        throw new BadInputException(
            name
                + " is not an RSA key of two primes, and the JDK takes no other; the suite"
                + " multi-prime measures more primes.");
      }
      return of(new RSAKeyParameters(false, rsa.getModulus(), rsa.getPublicExponent()), name)
          .with(KeyFacts.Source.FILE, secret(PrivateKeyInfoFactory.createPrivateKeyInfo(rsa)));
    }
    if (key instanceof ECPrivateKeyParameters ec) {
      ECDomainParameters curve = parameters(curve(ec, name));
      return of(new ECPublicKeyParameters(curve.getG().multiply(ec.getD()), curve), name)
          .with(
              KeyFacts.Source.FILE,
              secret(
                  PrivateKeyInfoFactory.createPrivateKeyInfo(
                      new ECPrivateKeyParameters(ec.getD(), curve))));
    }
    if (key instanceof Ed25519PrivateKeyParameters ed) {
      return of(ed.generatePublicKey(), name)
          .with(
              KeyFacts.Source.FILE,
              secret(new PrivateKeyInfo(info.getPrivateKeyAlgorithm(), info.parsePrivateKey())));
    }
    throw otherKind(name);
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

  private static LoadedKey of(AsymmetricKeyParameter key, String name) throws IOException {
    if (key instanceof RSAKeyParameters rsa) {
      try {
        CryptoProvider.JDK
            .instance(KeyFactory::getInstance, "RSA")
            .generatePublic(new RSAPublicKeySpec(rsa.getModulus(), rsa.getExponent()));
      } catch (GeneralSecurityException e) {
        throw new BadInputException(
            "The JDK, which checks every result, refuses the key in "
                + name
                + ": "
                + Refusals.words(e)
                + ".",
            e);
      }
      int bits = rsa.getModulus().bitLength();
      return of(KeyKind.rsa(bits).name(), bits, rsa.getExponent(), rsa);
    }
    if (key instanceof ECPublicKeyParameters ec) {
      Curve curve = curve(ec, name);
      return of(
          curve.label(),
          ec.getParameters().getCurve().getFieldSize(),
          null,
          new ECPublicKeyParameters(ec.getQ(), parameters(curve)));
    }
    if (key instanceof Ed25519PublicKeyParameters) {
      return of("Ed25519", 255, null, key);
    }
    throw otherKind(name);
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

  private static Map<String, String> secret(PrivateKeyInfo info) throws IOException {
    return ForkSecret.PRIVATE_KEY.holding(info.getEncoded());
  }

  private static Curve curve(ECKeyParameters key, String name) {
    return Arrays.stream(Curve.values())
        .filter(curve -> parameters(curve).equals(key.getParameters()))
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    name
                        + " holds a key on a curve that cannot be measured; the curves are "
                        + Arrays.stream(Curve.values())
                            .map(Curve::label)
                            .collect(Collectors.joining(", "))
                        + "."));
  }

  private static ECDomainParameters parameters(Curve curve) {
    return new ECNamedDomainParameters(
        ECNamedCurveTable.getOID(curve.jcaName()), ECNamedCurveTable.getByName(curve.jcaName()));
  }

  private static BadInputException otherKind(String name) {
    return new BadInputException(name + " holds a key that is not RSA, EC or Ed25519.");
  }
}
