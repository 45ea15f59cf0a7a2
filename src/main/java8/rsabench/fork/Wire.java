package rsabench.fork;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Lists and maps of text, as the main process, the host and the forks pass them to each other. */
public final class Wire {
  private Wire() {}

  public static void writeList(DataOutputStream out, Collection<String> items) throws IOException {
    out.writeInt(items.size());
    for (String item : items) {
      out.writeUTF(item);
    }
  }

  public static List<String> readList(DataInputStream in) throws IOException {
    List<String> items = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      items.add(in.readUTF());
    }
    return items;
  }

  public static void writeMap(DataOutputStream out, Map<String, String> map) throws IOException {
    writeList(out, map.keySet());
    writeList(out, map.values());
  }

  public static Map<String, String> readMap(DataInputStream in) throws IOException {
    Iterator<String> keys = readList(in).iterator();
    Map<String, String> map = new LinkedHashMap<>();
    readList(in).forEach(value -> map.put(keys.next(), value));
    return map;
  }
}
