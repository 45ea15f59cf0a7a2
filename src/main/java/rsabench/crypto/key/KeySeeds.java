package rsabench.crypto.key;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.security.KeyPair;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.io.IOUtils;

/**
 * Seeds whose RSA keys are known: how much work each takes a provider, and what it comes to. A few
 * of them, spread over that work, give the mean time as well as hundreds of random keys.
 */
public record KeySeeds(List<Seed> byWork) {
  /** The work is counted in draws from the random source: one for each candidate and test. */
  public record Seed(int value, int work, String fingerprint) {
    public boolean gave(KeyPair pair) {
      return KeySeeds.fingerprint(pair).equals(fingerprint);
    }
  }

  public static boolean areKnown(String provider, int bits) {
    return KeySeeds.class.getResource(file(provider, bits)) != null;
  }

  /** From the list that scripts/key-seeds.sh wrote, whose line n is about seed n. */
  public static KeySeeds of(String provider, int bits) throws IOException {
    List<Seed> seeds = new ArrayList<>();
    for (String line : IOUtils.resourceToString(file(provider, bits), UTF_8).lines().toList()) {
      String[] fields = line.split(" ", 2);
      seeds.add(new Seed(seeds.size(), Integer.parseInt(fields[0]), fields[1]));
    }
    return new KeySeeds(seeds.stream().sorted(Comparator.comparingInt(Seed::work)).toList());
  }

  public static String fingerprint(KeyPair pair) {
    return Integer.toHexString(Arrays.hashCode(pair.getPublic().getEncoded()));
  }

  /**
   * One fork's keys, lightest first. The seeds are cut into a slice for each key of the case, and a
   * slice is represented by a seed near its mean work. Forks take slices back and forth.
   */
  public List<Seed> share(int fork, int forks, int keys) {
    List<Seed> all = spread(forks * keys);
    return IntStream.range(0, keys)
        .mapToObj(i -> all.get(i * forks + (i % 2 == 0 ? fork : forks - 1 - fork)))
        .toList();
  }

  public double meanWork() {
    return meanWork(byWork);
  }

  /** The relative standard error of that mean, since the list is a sample of all seeds. */
  public double error() {
    double mean = meanWork();
    double squares = byWork.stream().mapToDouble(seed -> Math.pow(seed.work / mean - 1, 2)).sum();
    return Math.sqrt(squares / (byWork.size() - 1) / byWork.size());
  }

  /** Heavy seeds lie far apart, so what one of them misses is made up for by lighter ones. */
  private List<Seed> spread(int slices) {
    List<Seed> chosen = new ArrayList<>();
    double missing = 0;
    for (int index = slices - 1; index >= 0; index--) {
      int from = index * byWork.size() / slices;
      List<Seed> slice =
          byWork.subList(from, Math.max(from + 1, (index + 1) * byWork.size() / slices));
      double wanted = meanWork(slice) + missing;
      Comparator<Seed> nearest = Comparator.comparingDouble(seed -> Math.abs(seed.work - wanted));
      chosen.add(0, Collections.min(slice, nearest));
      missing = wanted - chosen.get(0).work;
    }
    return chosen;
  }

  private static double meanWork(List<Seed> seeds) {
    return seeds.stream().mapToInt(Seed::work).average().orElseThrow();
  }

  private static String file(String provider, int bits) {
    return "/rsabench/crypto/key/key-seeds-" + provider + "-" + bits + ".txt";
  }
}
