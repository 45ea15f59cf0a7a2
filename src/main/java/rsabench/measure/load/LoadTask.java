package rsabench.measure.load;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.HdrHistogram.HistogramIterationValue;
import rsabench.fork.Message;
import rsabench.results.CaseId;
import rsabench.results.run.LoadStep;

/** What a {@link LoadFork} is asked, and what it answers. */
public sealed interface LoadTask extends Message {
  Duration length();

  Message answer(LoadGenerator generator) throws Exception;

  /** Comes first, and is answered with the notes of the case's set-up. */
  record SetUp(Class<? extends CallSource> source, CaseId id, int threads) implements Message {}

  /** Single calls of one thread. */
  record Alone(Duration length) implements LoadTask {
    @Override
    public Series answer(LoadGenerator generator) throws Exception {
      List<Double> micros = new ArrayList<>();
      List<Long> counts = new ArrayList<>();
      for (HistogramIterationValue each : generator.alone(length).recordedValues()) {
        micros.add((double) each.getValueIteratedTo() / 1e3);
        counts.add(each.getCountAtValueIteratedTo());
      }
      Series calls = new Series("us/op");
      calls.values.add(micros.stream().mapToDouble(value -> value).toArray());
      calls.counts.add(counts.stream().mapToLong(count -> count).toArray());
      return calls;
    }
  }

  record FlatOut(Duration length) implements LoadTask {
    @Override
    public Rate answer(LoadGenerator generator) throws Exception {
      return new Rate(generator.flatOut(length));
    }
  }

  record Offer(double rate, Duration length, long seed) implements LoadTask {
    @Override
    public Offered answer(LoadGenerator generator) throws Exception {
      return new Offered(generator.offer(rate, length, seed));
    }
  }

  record Rate(double perSecond) implements Message {}

  record Offered(LoadStep step) implements Message {}
}
