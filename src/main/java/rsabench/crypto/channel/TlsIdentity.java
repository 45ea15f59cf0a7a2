package rsabench.crypto.channel;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.util.List;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1GeneralizedTime;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.DERBitString;
import org.bouncycastle.asn1.DERNull;
import org.bouncycastle.asn1.DERSequence;
import org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.asn1.x509.TBSCertificate;
import org.bouncycastle.asn1.x509.Time;
import org.bouncycastle.asn1.x509.V3TBSCertificateGenerator;
import org.bouncycastle.asn1.x9.X9ObjectIdentifiers;
import org.jspecify.annotations.Nullable;
import rsabench.catalog.SkipReason;
import rsabench.crypto.key.KeyKind;
import rsabench.crypto.provider.CryptoProvider;
import rsabench.crypto.provider.UnsupportedException;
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
    boolean rsa = keys.isRsa();
    AlgorithmIdentifier algorithm =
        rsa
            ? new AlgorithmIdentifier(
                PKCSObjectIdentifiers.sha256WithRSAEncryption, DERNull.INSTANCE)
            : new AlgorithmIdentifier(X9ObjectIdentifiers.ecdsa_with_SHA256);
    X500Name name = new X500Name("CN=benchmark.invalid");
    V3TBSCertificateGenerator fields = new V3TBSCertificateGenerator();
    fields.setSerialNumber(new ASN1Integer(1));
    fields.setSignature(algorithm);
    fields.setIssuer(name);
    fields.setSubject(name);
    fields.setStartDate(new Time(new ASN1GeneralizedTime("20200101000000Z")));
    fields.setEndDate(new Time(new ASN1GeneralizedTime("99991231235959Z")));
    fields.setSubjectPublicKeyInfo(SubjectPublicKeyInfo.getInstance(pair.getPublic().getEncoded()));
    TBSCertificate body = fields.generateTBSCertificate();
    byte[] signature =
        (rsa ? Signing.PKCS1 : Signing.named("SHA256withECDSA"))
            .on(CryptoProvider.JDK)
            .signer(pair.getPrivate())
            .apply(body.getEncoded());
    byte[] encoded =
        new DERSequence(new ASN1Encodable[] {body, algorithm, new DERBitString(signature)})
            .getEncoded();
    return new TlsIdentity(
        pair.getPrivate(),
        CertificateFactory.getInstance("X.509")
            .generateCertificate(new ByteArrayInputStream(encoded)));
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
