package rsabench.output.render;

import java.io.StringWriter;
import java.util.List;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import rsabench.output.document.Check;
import rsabench.output.document.Texts;

/** Checks as JUnit XML, which CI servers show as tests. An undecided one is skipped. */
public final class JunitFormat {
  private JunitFormat() {}

  public static String of(String suite, List<Check> checks) {
    StringWriter out = new StringWriter();
    try {
      XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out);
      xml.writeStartDocument("UTF-8", "1.0");
      xml.writeCharacters("\n");
      xml.writeStartElement("testsuite");
      xml.writeAttribute("name", suite);
      xml.writeAttribute("tests", Integer.toString(checks.size()));
      xml.writeAttribute("failures", count(checks, Check.Outcome.FAILED));
      xml.writeAttribute("errors", "0");
      xml.writeAttribute("skipped", count(checks, Check.Outcome.UNDECIDED));
      for (Check check : checks) {
        write(check, xml);
      }
      xml.writeCharacters("\n");
      xml.writeEndDocument();
    } catch (XMLStreamException e) {
      throw new IllegalStateException("Writing to a string cannot fail", e);
    }
    return out + "\n";
  }

  /** Whether a text starts as {@link #of} starts it for this suite. */
  public static boolean isOf(String suite, String text) {
    return text.startsWith("<?xml ") && text.contains("<testsuite name=\"" + suite + "\" tests=");
  }

  private static void write(Check check, XMLStreamWriter xml) throws XMLStreamException {
    xml.writeCharacters("\n  ");
    xml.writeStartElement("testcase");
    xml.writeAttribute("classname", Texts.visible(check.group()));
    xml.writeAttribute("name", Texts.visible(check.name()));
    xml.writeStartElement(
        switch (check.outcome()) {
          case PASSED -> "system-out";
          case UNDECIDED -> "skipped";
          case FAILED -> "failure";
        });
    if (check.outcome() != Check.Outcome.PASSED) {
      xml.writeAttribute("message", Texts.visible(check.detail()));
    }
    xml.writeCharacters(Texts.visible(check.detail()));
    xml.writeEndElement();
    xml.writeEndElement();
  }

  private static String count(List<Check> checks, Check.Outcome outcome) {
    return Long.toString(checks.stream().filter(check -> check.outcome() == outcome).count());
  }
}
