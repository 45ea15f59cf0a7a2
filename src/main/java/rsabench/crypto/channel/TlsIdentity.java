package rsabench.crypto.channel;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.cert.Certificate;
import java.util.List;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.bouncycastle.asn1.ASN1GeneralizedTime;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x509.Time;
import org.bouncycastle.cert.X509CertificateHolder;
import org.bouncycastle.cert.jcajce.JcaX509CertificateConverter;
import org.bouncycastle.cert.jcajce.JcaX509v3CertificateBuilder;
import org.bouncycastle.operator.OperatorCreationException;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;
import org.jspecify.annotations.Nullable;
import rsabench.catalog.SkipReason;
import rsabench.crypto.key.KeyKind;
import rsabench.crypto.provider.CryptoProvider;
import rsabench.crypto.provider.UnsupportedException;
import rsabench.crypto.scheme.CrossCheck;
import rsabench.crypto.scheme.Signing;

/** A server's key with a self-signed certificate, which the client trusts as it is. */
public record TlsIdentity(PrivateKey key, Certificate certificate) {
  private static final String PROTOCOL = "TLSv1.3";
  private static final List<String> CURVES = List.of("ECDSA-P256", "ECDSA-P384");
  private static final int SMALLEST_RSA_BITS = 1024;

  /** Throws unless TLS 1.3 can use such keys, and the provider has it. */
  public static Provider servedBy(CryptoProvider provider, KeyKind keys)
      throws GeneralSecurityException {
    if (!CURVES.contains(keys.name()) && keys.rsaBits().orElse(0) < SMALLEST_RSA_BITS) {
      throw new UnsupportedException(
          SkipReason.NO_TLS_CERTIFICATE, SMALLEST_RSA_BITS, String.join(", ", CURVES));
    }
    keys.require(provider);
    return provider.instance(SSLContext::getInstance, PROTOCOL).getProvider();
  }

  public static TlsIdentity of(KeyKind keys, @Nullable Path cache)
      throws GeneralSecurityException, IOException {
    KeyPair pair = keys.pairs(CryptoProvider.JDK, cache).get(0);
    X500Name name = new X500Name("CN=benchmark.invalid");
    Time from = new Time(new ASN1GeneralizedTime("20200101000000Z"));
    Time until = new Time(new ASN1GeneralizedTime("99991231235959Z"));
    String algorithm = keys.isRsa() ? "SHA256withRSA" : "SHA256withECDSA";
    Provider jdk = Signing.named(algorithm).on(CryptoProvider.JDK).provider();
    try {
      X509CertificateHolder signed =
          new JcaX509v3CertificateBuilder(name, BigInteger.ONE, from, until, name, pair.getPublic())
              .build(
                  new JcaContentSignerBuilder(algorithm).setProvider(jdk).build(pair.getPrivate()));
      return new TlsIdentity(
          pair.getPrivate(), new JcaX509CertificateConverter().getCertificate(signed));
    } catch (OperatorCreationException e) {
      throw new GeneralSecurityException(e);
    }
  }

  /** Throws unless this provider's server serves another's client. */
  public void check(CryptoProvider provider, KeyKind keys)
      throws GeneralSecurityException, IOException {
    CryptoProvider client = provider.checker(other -> servedBy(other, keys));
    byte[] message = {1, 2, 3};
    ByteBuffer read = new TlsConnection(context(client), context(provider)).send(message);
    CrossCheck.require(
        read.equals(ByteBuffer.wrap(message)), provider, "its TLS changes a message");
  }

  /** A context for either end. */
  public SSLContext context(CryptoProvider provider) throws GeneralSecurityException, IOException {
    char[] password = "public".toCharArray();
    // JKS, because PKCS12 spends thousands of hashes on protecting the key.
    KeyStore store = KeyStore.getInstance("JKS");
    store.load(null, null);
    store.setKeyEntry("server", key, password, new Certificate[] {certificate});
    KeyManagerFactory own = KeyManagerFactory.getInstance("SunX509");
    own.init(store, password);
    TrustManagerFactory trusted = TrustManagerFactory.getInstance("PKIX");
    trusted.init(store);
    SSLContext context = provider.instance(SSLContext::getInstance, PROTOCOL);
    context.init(own.getKeyManagers(), trusted.getTrustManagers(), null);
    // Sessions are never resumed, and a full cache would fill a fork's heap.
    context.getServerSessionContext().setSessionCacheSize(1);
    context.getClientSessionContext().setSessionCacheSize(1);
    return context;
  }
}
