package rsabench.fork;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.Map;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;

/**
 * Hands one fork's settings and raw data to the main process. JMH's JSON writer would take as long
 * over a few hundred iterations as they took to measure.
 */
public final class RawResult {
  private RawResult() {}

  static void write(RunResult run, Path file) throws IOException {
    BenchmarkParams params = run.getParams();
    Collection<IterationResult> iterations =
        run.getBenchmarkResults().iterator().next().getIterationResults();
    try (DataOutputStream out =
        new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
      out.writeUTF(params.getJmhVersion());
      Wire.writeList(out, params.getJvmArgs());
      out.writeUTF(params.getJdkVersion());
      out.writeUTF(params.getVmName());
      out.writeUTF(params.getVmVersion());
      write(params.getWarmup(), out);
      write(params.getMeasurement(), out);
      out.writeUTF(iterations.iterator().next().getScoreUnit());
      out.writeInt(iterations.size());
      for (IterationResult iteration : iterations) {
        Result<?> result = iteration.getPrimaryResult();
        Iterator<Map.Entry<Double, Long>> bins =
            params.getMode() == Mode.SampleTime
                ? result.getStatistics().getRawData()
                : Collections.singletonMap(result.getScore(), 1L).entrySet().iterator();
        while (bins.hasNext()) {
          Map.Entry<Double, Long> bin = bins.next();
          out.writeLong(bin.getValue());
          out.writeDouble(bin.getKey());
        }
        out.writeLong(-1);
      }
    }
  }

  private static void write(IterationParams phase, DataOutputStream out) throws IOException {
    out.writeInt(phase.getCount());
    out.writeUTF(phase.getTime().toString());
    out.writeInt(phase.getBatchSize());
  }
}
