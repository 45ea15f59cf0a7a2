package rsabench.crypto.scheme;

/** The paddings of RSA encryption. */
public enum RsaPadding {
  OAEP,
  /** PKCS#1 v1.5. */
  PKCS1;

  /** With SHA-256, where it takes a hash. */
  public RsaCipher cipher() {
    return new RsaCipher(this, Digest.SHA_256);
  }
}
