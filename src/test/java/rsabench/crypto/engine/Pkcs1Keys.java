package rsabench.crypto.engine;

import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.DERSequence;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;

/** Keys of more than two primes, as other tools store them (RFC 8017, A.1.2). */
final class Pkcs1Keys {
  private Pkcs1Keys() {}

  static MultiPrimeKey fromPkcs8(byte[] encoded) throws IOException {
    ASN1Sequence fields =
        ASN1Sequence.getInstance(PrivateKeyInfo.getInstance(encoded).parsePrivateKey());
    List<BigInteger> primes = new ArrayList<>(List.of(number(fields, 5), number(fields, 4)));
    ASN1Sequence.getInstance(fields.getObjectAt(9))
        .forEach(other -> primes.add(number(ASN1Sequence.getInstance(other), 0)));
    return MultiPrimeKey.of(primes, number(fields, 2));
  }

  static byte[] toPkcs1(MultiPrimeKey key) throws IOException {
    MultiPrimeKey.Factor q = key.factors().get(0);
    MultiPrimeKey.Factor p = key.factors().get(1);
    ASN1Encodable others =
        sequence(
            key.factors().stream()
                .skip(2)
                .map(
                    r ->
                        sequence(
                            Stream.of(r.prime(), r.exponent(), r.coefficient())
                                .map(ASN1Integer::new))));
    return sequence(
            Stream.concat(
                Stream.of(
                        BigInteger.ONE,
                        key.modulus(),
                        key.publicExponent(),
                        key.privateExponent(),
                        p.prime(),
                        q.prime(),
                        p.exponent(),
                        q.exponent(),
                        p.coefficient())
                    .map(ASN1Integer::new),
                Stream.of(others)))
        .getEncoded();
  }

  private static DERSequence sequence(Stream<? extends ASN1Encodable> items) {
    return new DERSequence(items.toArray(ASN1Encodable[]::new));
  }

  private static BigInteger number(ASN1Sequence fields, int index) {
    return ASN1Integer.getInstance(fields.getObjectAt(index)).getValue();
  }
}
