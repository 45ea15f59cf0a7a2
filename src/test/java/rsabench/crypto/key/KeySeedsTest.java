package rsabench.crypto.key;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import rsabench.measure.plan.Profile;
import rsabench.results.CaseId;
import rsabench.study.suites.Suites;
import rsabench.support.Runs;
import rsabench.trial.SeedWork;

class KeySeedsTest {
  static Stream<Arguments> lists() {
    return Stream.of("SunRsaSign", "BC")
        .flatMap(
            provider ->
                Stream.of(1024, 2048, 3072, 4096).map(bits -> Arguments.of(provider, bits)));
  }

  @ParameterizedTest
  @MethodSource("lists")
  void listedSeedGivesItsKeyWithItsWork(String provider, int bits) throws Exception {
    KeySeeds.Seed seed = KeySeeds.of(provider, bits).byWork().get(1);
    assertThat(SeedWork.line(provider, bits, seed.value()))
        .as("After a provider's upgrade, run scripts/key-seeds.sh")
        .isEqualTo(seed.work() + " " + seed.fingerprint());
  }

  @ParameterizedTest
  @MethodSource("lists")
  void keysOfEveryProfileHaveTheMeanWorkOfAllSeeds(String provider, int bits) throws Exception {
    KeySeeds seeds = KeySeeds.of(provider, bits);
    for (Profile profile : Profile.values()) {
      CaseId id = Runs.rsa("KeyGeneration.keygen", bits, provider);
      int turns = Suites.plan(id).cases().get(0).turns(profile);
      List<KeySeeds.Seed> all =
          IntStream.range(0, profile.forks())
              .boxed()
              .flatMap(fork -> seeds.share(fork, profile.forks(), turns).stream())
              .toList();
      assertThat(all).hasSizeGreaterThanOrEqualTo(9).doesNotHaveDuplicates();
      assertThat(all.stream().mapToInt(KeySeeds.Seed::work).average().orElseThrow())
          .isCloseTo(seeds.meanWork(), withinPercentage(2));
    }
  }
}
