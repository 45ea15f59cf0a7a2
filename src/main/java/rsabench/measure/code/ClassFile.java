package rsabench.measure.code;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.function.Uncheck;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * What a class can lead to, by the texts in its constant pool. Those hold every class that it uses,
 * in a signature or an annotation too, and every name that it spells out.
 *
 * @param names that may be those of classes, with slashes
 */
record ClassFile(Set<String> names, Set<Ability> abilities) {
  private static final int UTF8_ENTRY = 1;
  private static final Pattern IN_DESCRIPTOR = Pattern.compile("L([^;<>()\\[\\]:]++)[;<]");
  private static final Pattern FINDS_BY_NAME =
      Pattern.compile(
          "(load|find|define|defineHidden)Class|loadLibrary|get(System)?Resource\\w*|getImplementationVersion"
              + "|java/(io/ObjectInputStream|util/ResourceBundle|security/Provider|net/URLClassLoader)"
              + "|java/(beans|rmi|lang/instrument|lang/foreign|util/jar)/.*|javax/(script|naming|management)/.*");
  private static final Pattern FINDS_ITS_JAR =
      Pattern.compile(
          "getCodeSource|getClassPath|getURLs|java\\.class\\.path|sun\\.java\\.command");

  /** Ways to get at what no name in the class shows. */
  enum Ability {
    /** The classes that service files name. */
    SERVICES,
    /** Any class or resource on the class path. */
    ANY_FILE,
    /** What lies beside its jar. */
    OUTSIDE
  }

  static ClassFile of(byte[] bytes) {
    Set<String> texts = texts(bytes);
    Set<String> names = new HashSet<>();
    Set<Ability> abilities = EnumSet.noneOf(Ability.class);
    boolean files = texts.contains("java/io/File") || texts.contains("java/nio/file/Path");
    for (String text : texts) {
      names.add(text.replace('.', '/'));
      IN_DESCRIPTOR.matcher(text).results().forEach(found -> names.add(found.group(1)));
      if (FINDS_BY_NAME.matcher(text).matches()) {
        abilities.add(Ability.ANY_FILE);
      }
      if (FINDS_ITS_JAR.matcher(text).matches()
          || (files && text.matches("get(System)?Resources?"))) {
        abilities.add(Ability.OUTSIDE);
      }
    }
    if (texts.containsAll(Set.of("java/lang/Class", "forName"))
        || texts.containsAll(Set.of("java/lang/System", "load"))) {
      abilities.add(Ability.ANY_FILE);
    }
    if (texts.contains("java/util/ServiceLoader")) {
      abilities.add(Ability.SERVICES);
    }
    return new ClassFile(names, abilities);
  }

  /** The code of the methods of each name, apart from line numbers and the rest of the class. */
  static Map<String, Set<ByteBuffer>> methods(byte[] bytes) {
    Map<String, List<ClassWriter>> copies = new HashMap<>();
    ClassVisitor eachAlone =
        new ClassVisitor(Opcodes.ASM9) {
          @Override
          public MethodVisitor visitMethod(
              int access, String name, String descriptor, String signature, String[] exceptions) {
            ClassWriter copy = new ClassWriter(0);
            copies.computeIfAbsent(name, unused -> new ArrayList<>()).add(copy);
            return copy.visitMethod(access, name, descriptor, null, null);
          }
        };
    new ClassReader(bytes).accept(eachAlone, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
    Map<String, Set<ByteBuffer>> methods = new HashMap<>();
    copies.forEach(
        (name, own) ->
            methods.put(
                name,
                own.stream()
                    .map(copy -> ByteBuffer.wrap(copy.toByteArray()))
                    .collect(Collectors.toSet())));
    return methods;
  }

  private static Set<String> texts(byte[] bytes) {
    ClassReader reader = new ClassReader(bytes);
    Set<String> texts = new HashSet<>();
    for (int i = 1; i < reader.getItemCount(); i++) {
      int at = reader.getItem(i);
      if (at > 0 && bytes[at - 1] == UTF8_ENTRY) {
        texts.add(
            Uncheck.get(
                () ->
                    new DataInputStream(new ByteArrayInputStream(bytes, at, bytes.length - at))
                        .readUTF()));
      }
    }
    return texts;
  }
}
