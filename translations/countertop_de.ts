<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>Cast</name>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Übrige</translation>
    </message>
    <message>
        <source>CPU %1</source>
        <translation>CPU %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>CounterPlots</name>
    <message>
        <source>Plots of the counters</source>
        <translation>Diagramme der Zähler</translation>
    </message>
    <message>
        <source>Display has them as a table.</source>
        <translation>Unter Ansicht gibt es sie als Tabelle.</translation>
    </message>
    <message>
        <source>This session counts nothing. Drag over the strip above to select a time.</source>
        <translation>Diese Sitzung zählt nichts. Ziehen Sie über den Streifen oben, um eine Zeit zu wählen.</translation>
    </message>
    <message>
        <source>Waiting for the first reading…</source>
        <translation>Warten auf den ersten Messwert …</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>bis %1</translation>
    </message>
    <message>
        <source>min %1 · max %2</source>
        <translation>min. %1 · max. %2</translation>
    </message>
    <message>
        <source>mean %1 · %2</source>
        <translation>Mittel %1 · %2</translation>
    </message>
    <message>
        <source>%1 (estimated)</source>
        <translation>%1 (geschätzt)</translation>
    </message>
    <message>
        <source>Not measured here</source>
        <translation>Hier nicht gemessen</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>%1 (%2) changed its user or privileges as it started, and the kernel stopped measuring it there</source>
        <translation>%1 (%2) hat beim Start Benutzer oder Rechte gewechselt, und der Kernel hat die Messung dort beendet</translation>
    </message>
    <message>
        <source>%1 (per thread)</source>
        <translation>%1 (je Thread)</translation>
    </message>
    <message>
        <source>%1 (sampled)</source>
        <translation>%1 (abgetastet)</translation>
    </message>
    <message>
        <source>%1 and more</source>
        <translation>%1 und weitere</translation>
    </message>
    <message>
        <source>%1 belongs to another version of Countertop</source>
        <translation>%1 gehört zu einer anderen Version von Countertop</translation>
    </message>
    <message>
        <source>%1 events are given by name</source>
        <translation>Ereignisse von %1 werden mit Namen angegeben</translation>
    </message>
    <message>
        <source>%1 has changed since the program was built, to judge by its date</source>
        <translation>%1 wurde dem Datum nach seit dem Bau des Programms geändert</translation>
    </message>
    <message>
        <source>%1 has changed since the recording</source>
        <translation>%1 wurde seit der Aufzeichnung geändert</translation>
    </message>
    <message>
        <source>%1 has changed since the recording, so its lines may not be those that ran</source>
        <translation>%1 wurde seit der Aufzeichnung geändert; die Zeilen sind vielleicht nicht die, die liefen</translation>
    </message>
    <message>
        <source>%1 has gone since the recording</source>
        <translation>%1 ist seit der Aufzeichnung verschwunden</translation>
    </message>
    <message>
        <source>%1 has names in only one of the two, so its functions cannot be matched</source>
        <translation>%1 hat nur in einer der beiden Namen, daher lassen sich die Funktionen nicht zuordnen</translation>
    </message>
    <message>
        <source>%1 has no code at the offset %2</source>
        <translation>%1 hat am Offset %2 keinen Code</translation>
    </message>
    <message>
        <source>%1 has no event or term &quot;%2&quot;</source>
        <translation>%1 hat kein Ereignis und keinen Term „%2“</translation>
    </message>
    <message>
        <source>%1 has the unknown key &quot;%2&quot;</source>
        <translation>%1 hat den unbekannten Schlüssel „%2“</translation>
    </message>
    <message>
        <source>%1 has too few counters for %2, so they take turns and their counts are estimates</source>
        <translation>%1 hat zu wenige Zähler für %2; sie wechseln sich ab, und ihre Werte sind Schätzungen</translation>
    </message>
    <message>
        <source>%1 is a thread of process %2</source>
        <translation>%1 ist ein Thread von Prozess %2</translation>
    </message>
    <message>
        <source>%1 is damaged (%2)</source>
        <translation>%1 ist beschädigt (%2)</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 ist nicht %2</translation>
    </message>
    <message>
        <source>%1 is not a Countertop session: %2</source>
        <translation>%1 ist keine Countertop-Sitzung: %2</translation>
    </message>
    <message>
        <source>%1 is not a readable ELF program or library</source>
        <translation>%1 ist kein lesbares ELF-Programm und keine solche Bibliothek</translation>
    </message>
    <message>
        <source>%1 is not attached</source>
        <translation>%1 ist nicht angehängt</translation>
    </message>
    <message>
        <source>%1 is not here</source>
        <translation>%1 ist hier nicht vorhanden</translation>
    </message>
    <message>
        <source>%1 is of another build, so it is not used</source>
        <translation>%1 stammt aus einem anderen Build und wird nicht verwendet</translation>
    </message>
    <message>
        <source>%1 is recorded already, as a descendant of another process</source>
        <translation>%1 wird schon als Nachkomme eines anderen Prozesses aufgezeichnet</translation>
    </message>
    <message>
        <source>%1 is the only one attached</source>
        <translation>%1 ist als einziger angehängt</translation>
    </message>
    <message>
        <source>%1 must be a number from 0 to %2</source>
        <translation>%1 muss eine Zahl von 0 bis %2 sein</translation>
    </message>
    <message>
        <source>%1 must be an object in braces</source>
        <translation>%1 muss ein Objekt in geschweiften Klammern sein</translation>
    </message>
    <message>
        <source>%1 samples could not be read, or are of events beyond the first 255</source>
        <translation>%1 Samples waren nicht lesbar oder gehören zu Ereignissen nach den ersten 255</translation>
    </message>
    <message>
        <source>%1 that missed %2</source>
        <translation>%1 ohne Treffer: %2</translation>
    </message>
    <message>
        <source>%1 that went to %2</source>
        <translation>%1 mit dem Ziel: %2</translation>
    </message>
    <message>
        <source>%1 was cut short</source>
        <translation>%1 ist unvollständig</translation>
    </message>
    <message>
        <source>%1 was written by a newer version of Countertop</source>
        <translation>%1 wurde von einer neueren Version von Countertop geschrieben</translation>
    </message>
    <message>
        <source>%1 watches a variable of the first program only, not of %2, which was started from it</source>
        <translation>%1 beobachtet nur eine Variable des ersten Programms, nicht die von %2, das daraus gestartet wurde</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: address %2, %3 bytes</source>
        <translation>%1: Adresse %2, %3 Bytes</translation>
    </message>
    <message>
        <source>%1: type %2, config %3</source>
        <translation>%1: Typ %2, config %3</translation>
    </message>
    <message>
        <source>%1; in %2, %3 each</source>
        <translation>%1; in %2, je %3</translation>
    </message>
    <message>
        <source>%1; read on CPUs %2</source>
        <translation>%1; gelesen auf den CPUs %2</translation>
    </message>
    <message>
        <source>, in thousandths</source>
        <translation>, in Tausendsteln</translation>
    </message>
    <message>
        <source>/%1 is not the process&apos;s own file: %2</source>
        <translation>/%1 ist keine eigene Datei des Prozesses: %2</translation>
    </message>
    <message>
        <source>A config may have at most %1 events</source>
        <translation>Eine Konfiguration darf höchstens %1 Ereignisse haben</translation>
    </message>
    <message>
        <source>A config needs from 1 to %1 events</source>
        <translation>Eine Konfiguration braucht 1 bis %1 Ereignisse</translation>
    </message>
    <message>
        <source>A flight recorder rewrites its file, so it cannot write to a pipe or device</source>
        <translation>Ein Flugschreiber schreibt seine Datei immer wieder neu und kann daher nicht in eine Pipe oder ein Gerät schreiben</translation>
    </message>
    <message>
        <source>A hardware event by the code in the CPU&apos;s manual, such as r01c2</source>
        <translation>Ein Hardware-Ereignis mit dem Code aus dem Handbuch der CPU, etwa r01c2</translation>
    </message>
    <message>
        <source>A marker&apos;s name may have at most %1 bytes</source>
        <translation>Der Name einer Marke darf höchstens %1 Bytes lang sein</translation>
    </message>
    <message>
        <source>A program can be launched only by a new recording</source>
        <translation>Ein Programm lässt sich nur mit einer neuen Aufzeichnung starten</translation>
    </message>
    <message>
        <source>A regular expression may have 500 characters, one repeated group, one count of up to 99, and no back-reference</source>
        <translation>Ein regulärer Ausdruck darf 500 Zeichen, eine wiederholte Gruppe, eine Anzahl bis 99 und keinen Rückverweis haben</translation>
    </message>
    <message>
        <source>A rule stopped the recording</source>
        <translation>Eine Regel hat die Aufzeichnung beendet</translation>
    </message>
    <message>
        <source>A session can have at most 255 sampled events</source>
        <translation>Eine Sitzung kann höchstens 255 abgetastete Ereignisse haben</translation>
    </message>
    <message>
        <source>A uprobe needs a place in a readable file: %1</source>
        <translation>Eine Uprobe braucht eine Stelle in einer lesbaren Datei: %1</translation>
    </message>
    <message>
        <source>Access was not unlocked: %1 ended with status %2</source>
        <translation>Der Zugriff wurde nicht entsperrt: %1 endete mit Status %2</translation>
    </message>
    <message>
        <source>Access was not unlocked: %1 ended with status %2 and said: %3</source>
        <translation>Der Zugriff wurde nicht entsperrt: %1 endete mit Status %2 und meldete: %3</translation>
    </message>
    <message>
        <source>Access was not unlocked: %1 is missing</source>
        <translation>Der Zugriff wurde nicht entsperrt: %1 fehlt</translation>
    </message>
    <message>
        <source>Access was not unlocked: no polkit agent is running to ask for an administrator&apos;s password</source>
        <translation>Der Zugriff wurde nicht entsperrt: Es läuft kein polkit-Agent, der nach dem Passwort eines Administrators fragen könnte</translation>
    </message>
    <message>
        <source>Access was not unlocked: polkit refused the authorization</source>
        <translation>Der Zugriff wurde nicht entsperrt: polkit hat die Autorisierung verweigert</translation>
    </message>
    <message>
        <source>Access was not unlocked: the password prompt was cancelled</source>
        <translation>Der Zugriff wurde nicht entsperrt: Die Passwortabfrage wurde abgebrochen</translation>
    </message>
    <message>
        <source>Access was not unlocked: this system has no working polkit</source>
        <translation>Der Zugriff wurde nicht entsperrt: Dieses System hat kein funktionierendes polkit</translation>
    </message>
    <message>
        <source>Access was not unlocked: this system has no working polkit and no sudo</source>
        <translation>Der Zugriff wurde nicht entsperrt: Dieses System hat weder ein funktionierendes polkit noch sudo</translation>
    </message>
    <message>
        <source>Add one</source>
        <translation>Fügen Sie eines hinzu</translation>
    </message>
    <message>
        <source>An action has no setting &quot;%1&quot;</source>
        <translation>Eine Aktion hat keine Einstellung „%1“</translation>
    </message>
    <message>
        <source>An action stopped the recording</source>
        <translation>Eine Aktion hat die Aufzeichnung beendet</translation>
    </message>
    <message>
        <source>An event spec may have at most %1 characters</source>
        <translation>Eine Ereignisangabe darf höchstens %1 Zeichen haben</translation>
    </message>
    <message>
        <source>Arm part</source>
        <translation>Arm-Modell</translation>
    </message>
    <message>
        <source>Attach to it now, with full access</source>
        <translation>Hängen Sie sich jetzt mit vollem Zugriff daran</translation>
    </message>
    <message>
        <source>Attach to them to see the rest</source>
        <translation>Hängen Sie sich daran, um den Rest zu sehen</translation>
    </message>
    <message>
        <source>Attached to %1 here</source>
        <translation>Hier an %1 angehängt</translation>
    </message>
    <message>
        <source>Back-end stalls</source>
        <translation>Back-End-Stillstand</translation>
    </message>
    <message>
        <source>Before Linux 6.12, samples of processes cannot hold counters, so a sample shows those of the reading after it</source>
        <translation>Vor Linux 6.12 können Samples von Prozessen keine Zähler enthalten; ein Sample zeigt daher die der nächsten Ablesung</translation>
    </message>
    <message>
        <source>Bits %1 of config%2</source>
        <translation>Bits %1 von config%2</translation>
    </message>
    <message>
        <source>Branch miss ratio</source>
        <translation>Anteil falscher Sprungvorhersagen</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>Sprünge</translation>
    </message>
    <message>
        <source>Branches completed</source>
        <translation>Abgeschlossene Sprünge</translation>
    </message>
    <message>
        <source>Branches that were predicted wrongly</source>
        <translation>Falsch vorhergesagte Sprünge</translation>
    </message>
    <message>
        <source>Breakpoint</source>
        <translation>Haltepunkt</translation>
    </message>
    <message>
        <source>Broken pipe</source>
        <translation>Die Pipe ist unterbrochen</translation>
    </message>
    <message>
        <source>Build or install it again</source>
        <translation>Bauen oder installieren Sie es erneut</translation>
    </message>
    <message>
        <source>CPU efficiency</source>
        <translation>CPU-Effizienz</translation>
    </message>
    <message>
        <source>CPU time and context switches include the kernel&apos;s share</source>
        <translation>CPU-Zeit und Kontextwechsel enthalten den Anteil des Kernels</translation>
    </message>
    <message>
        <source>CPU time per switch</source>
        <translation>CPU-Zeit je Wechsel</translation>
    </message>
    <message>
        <source>CPU time, page faults and switches, with call stacks</source>
        <translation>CPU-Zeit, Seitenfehler und Wechsel, mit Aufrufstapeln</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>Cache</translation>
    </message>
    <message>
        <source>Cache accesses, mostly at the last level</source>
        <translation>Cache-Zugriffe, meist auf der letzten Ebene</translation>
    </message>
    <message>
        <source>Cache miss ratio</source>
        <translation>Anteil der Cache-Fehlzugriffe</translation>
    </message>
    <message>
        <source>Cache misses and the code that causes them</source>
        <translation>Cache-Fehlzugriffe und der Code, der sie verursacht</translation>
    </message>
    <message>
        <source>Cache misses, mostly at the last level</source>
        <translation>Cache-Fehlzugriffe, meist auf der letzten Ebene</translation>
    </message>
    <message>
        <source>Caches</source>
        <translation>Caches</translation>
    </message>
    <message>
        <source>Call countertop_label(NULL, 0) early on, and record it as its own user</source>
        <translation>Rufen Sie countertop_label(NULL, 0) früh auf, und zeichnen Sie als sein eigener Benutzer auf</translation>
    </message>
    <message>
        <source>Calls into the kernel and who makes them</source>
        <translation>Aufrufe des Kernels und wer sie macht</translation>
    </message>
    <message>
        <source>Calls of a function of the target; uretprobe counts its returns</source>
        <translation>Aufrufe einer Funktion des Ziels; uretprobe zählt ihre Rücksprünge</translation>
    </message>
    <message>
        <source>Cannot allocate memory</source>
        <translation>Nicht genug Speicher</translation>
    </message>
    <message>
        <source>Cannot connect an event to the buffer of CPU %1: %2</source>
        <translation>Ein Ereignis lässt sich nicht mit dem Puffer von CPU %1 verbinden: %2</translation>
    </message>
    <message>
        <source>Cannot count %1: %2</source>
        <translation>%1 kann nicht gezählt werden: %2</translation>
    </message>
    <message>
        <source>Cannot define a uprobe: %1</source>
        <translation>Eine Uprobe kann nicht angelegt werden: %1</translation>
    </message>
    <message>
        <source>Cannot find task %1: %2</source>
        <translation>Task %1 wurde nicht gefunden: %2</translation>
    </message>
    <message>
        <source>Cannot import %1: %2</source>
        <translation>%1 kann nicht importiert werden: %2</translation>
    </message>
    <message>
        <source>Cannot launch %1 in %2: there is no such folder</source>
        <translation>%1 kann nicht in %2 gestartet werden: Diesen Ordner gibt es nicht</translation>
    </message>
    <message>
        <source>Cannot launch %1: %2</source>
        <translation>%1 kann nicht gestartet werden: %2</translation>
    </message>
    <message>
        <source>Cannot launch %1: it is not an executable file</source>
        <translation>%1 kann nicht gestartet werden: Es ist keine ausführbare Datei</translation>
    </message>
    <message>
        <source>Cannot launch %1: there is no such program%2</source>
        <translation>%1 kann nicht gestartet werden: Es gibt kein solches Programm%2</translation>
    </message>
    <message>
        <source>Cannot make a temporary file: %1</source>
        <translation>Eine temporäre Datei kann nicht angelegt werden: %1</translation>
    </message>
    <message>
        <source>Cannot map a buffer of %1 KiB: %2</source>
        <translation>Ein Puffer von %1 KiB kann nicht eingeblendet werden: %2</translation>
    </message>
    <message>
        <source>Cannot map buffers for samples: RLIMIT_MEMLOCK (ulimit -l) and kernel.perf_event_mlock_kb are used up</source>
        <translation>Puffer für Samples können nicht eingeblendet werden: RLIMIT_MEMLOCK (ulimit -l) und kernel.perf_event_mlock_kb sind ausgeschöpft</translation>
    </message>
    <message>
        <source>Cannot measure %1 on %2: %3</source>
        <translation>%1 kann auf %2 nicht gemessen werden: %3</translation>
    </message>
    <message>
        <source>Cannot measure %1: %2</source>
        <translation>%1 kann nicht gemessen werden: %2</translation>
    </message>
    <message>
        <source>Cannot measure process %1, which has exited: %2</source>
        <translation>Prozess %1 ist beendet und kann nicht gemessen werden: %2</translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation>%1 kann nicht geöffnet werden: %2</translation>
    </message>
    <message>
        <source>Cannot open /%1: %2</source>
        <translation>/%1 kann nicht geöffnet werden: %2</translation>
    </message>
    <message>
        <source>Cannot open tracefs, which is not mounted on /sys/kernel/tracing: %1</source>
        <translation>tracefs ist nicht unter /sys/kernel/tracing eingehängt und kann nicht geöffnet werden: %1</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>Cannot read the event &quot;%1&quot;: %2</source>
        <translation>Das Ereignis „%1“ ist nicht lesbar: %2</translation>
    </message>
    <message>
        <source>Cannot read the event &quot;%1&quot;: %2 takes a number, and only for an event that is sampled</source>
        <translation>Das Ereignis „%1“ ist nicht lesbar: %2 verlangt eine Zahl und gilt nur für ein abgetastetes Ereignis</translation>
    </message>
    <message>
        <source>Cannot read the metric &quot;%1&quot;: write it as NAME=FORMULA, such as IPC=instructions/cycles</source>
        <translation>Die Metrik „%1“ ist nicht lesbar: Schreiben Sie NAME=FORMEL, etwa IPC=instructions/cycles</translation>
    </message>
    <message>
        <source>Cannot read the rule &quot;%1&quot;</source>
        <translation>Die Regel „%1“ ist nicht lesbar</translation>
    </message>
    <message>
        <source>Cannot read: %1</source>
        <translation>Lesen ist nicht möglich: %1</translation>
    </message>
    <message>
        <source>Cannot run %1: %2</source>
        <translation>%1 kann nicht ausgeführt werden: %2</translation>
    </message>
    <message>
        <source>Cannot sample %1: %2</source>
        <translation>%1 kann nicht abgetastet werden: %2</translation>
    </message>
    <message>
        <source>Cannot set up a buffer for CPU %1: %2</source>
        <translation>Für CPU %1 kann kein Puffer eingerichtet werden: %2</translation>
    </message>
    <message>
        <source>Cannot use &quot;%1&quot;</source>
        <translation>„%1“ kann nicht verwendet werden</translation>
    </message>
    <message>
        <source>Cannot use &quot;%1&quot;: %2</source>
        <translation>„%1“ kann nicht verwendet werden: %2</translation>
    </message>
    <message>
        <source>Cannot use the config %1: %2</source>
        <translation>Die Konfiguration %1 kann nicht verwendet werden: %2</translation>
    </message>
    <message>
        <source>Cannot use the metric &quot;%1&quot;: %2</source>
        <translation>Die Metrik „%1“ kann nicht verwendet werden: %2</translation>
    </message>
    <message>
        <source>Cannot use the preset &quot;%1&quot;</source>
        <translation>Die Vorgabe „%1“ kann nicht verwendet werden</translation>
    </message>
    <message>
        <source>Cannot use the rule &quot;%1&quot;: %2</source>
        <translation>Die Regel „%1“ kann nicht verwendet werden: %2</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>Cannot write: %1</source>
        <translation>Schreiben ist nicht möglich: %1</translation>
    </message>
    <message>
        <source>Check its name, or give its full path</source>
        <translation>Prüfen Sie den Namen, oder geben Sie den vollen Pfad an</translation>
    </message>
    <message>
        <source>Check its permissions</source>
        <translation>Prüfen Sie die Zugriffsrechte</translation>
    </message>
    <message>
        <source>Check that it runs from a shell</source>
        <translation>Prüfen Sie, ob es in einer Shell läuft</translation>
    </message>
    <message>
        <source>Check the file&apos;s name and who may read it</source>
        <translation>Prüfen Sie den Namen der Datei und wer sie lesen darf</translation>
    </message>
    <message>
        <source>Choose a .ctop file that Countertop recorded</source>
        <translation>Wählen Sie eine .ctop-Datei, die Countertop aufgezeichnet hat</translation>
    </message>
    <message>
        <source>Choose a lower frequency</source>
        <translation>Wählen Sie eine niedrigere Frequenz</translation>
    </message>
    <message>
        <source>Choose another</source>
        <translation>Wählen Sie etwas anderes</translation>
    </message>
    <message>
        <source>Choose another name or folder</source>
        <translation>Wählen Sie einen anderen Namen oder Ordner</translation>
    </message>
    <message>
        <source>Choose from %1</source>
        <translation>Wählen Sie aus %1</translation>
    </message>
    <message>
        <source>Choose that process, or record the thread alone</source>
        <translation>Wählen Sie diesen Prozess, oder zeichnen Sie den Thread allein auf</translation>
    </message>
    <message>
        <source>Choose threads or CPUs, not both</source>
        <translation>Wählen Sie Threads oder CPUs, nicht beides</translation>
    </message>
    <message>
        <source>Clock cycles at a constant reference speed</source>
        <translation>Taktzyklen bei konstanter Referenzfrequenz</translation>
    </message>
    <message>
        <source>Clock cycles at the core&apos;s current speed</source>
        <translation>Taktzyklen bei der aktuellen Frequenz des Kerns</translation>
    </message>
    <message>
        <source>Clock cycles of the bus</source>
        <translation>Taktzyklen des Busses</translation>
    </message>
    <message>
        <source>Clock speed</source>
        <translation>Taktfrequenz</translation>
    </message>
    <message>
        <source>Context switches into another cgroup</source>
        <translation>Kontextwechsel in eine andere Cgroup</translation>
    </message>
    <message>
        <source>Count it instead</source>
        <translation>Zählen Sie es stattdessen</translation>
    </message>
    <message>
        <source>Count it too, or correct the name</source>
        <translation>Zählen Sie es mit, oder berichtigen Sie den Namen</translation>
    </message>
    <message>
        <source>Countertop reads its own sessions, perf.data, the text of perf script, folded stacks and pprof</source>
        <translation>Countertop liest eigene Sitzungen, perf.data, den Text von perf script, gefaltete Stapel und pprof</translation>
    </message>
    <message>
        <source>Counting it needs more open files than RLIMIT_NOFILE allows</source>
        <translation>Das Zählen braucht mehr offene Dateien, als RLIMIT_NOFILE erlaubt</translation>
    </message>
    <message>
        <source>Counts are approximate: the target kept starting threads during the attach, and some may have been missed</source>
        <translation>Die Werte sind ungefähr: Das Ziel hat beim Anhängen ständig Threads gestartet, und einige fehlen vielleicht</translation>
    </message>
    <message>
        <source>Counts are not split by CPU</source>
        <translation>Die Werte werden nicht nach CPU aufgeteilt</translation>
    </message>
    <message>
        <source>Counts are not split by CPU, nor for threads born during the recording</source>
        <translation>Die Werte werden weder nach CPU noch für Threads aufgeteilt, die während der Aufzeichnung entstehen</translation>
    </message>
    <message>
        <source>Counts were not kept for this choice of threads and CPUs</source>
        <translation>Für diese Auswahl von Threads und CPUs gibt es keine Werte</translation>
    </message>
    <message>
        <source>Counts with fractions were rounded</source>
        <translation>Werte mit Nachkommastellen wurden gerundet</translation>
    </message>
    <message>
        <source>Cycles in which the core waited for data or a free unit</source>
        <translation>Zyklen, in denen der Kern auf Daten oder eine freie Einheit gewartet hat</translation>
    </message>
    <message>
        <source>Cycles in which the core waited for instructions</source>
        <translation>Zyklen, in denen der Kern auf Befehle gewartet hat</translation>
    </message>
    <message>
        <source>Descendants were still running when the recording ended: %1</source>
        <translation>Am Ende der Aufzeichnung liefen noch Nachkommen: %1</translation>
    </message>
    <message>
        <source>Detached from %1 here</source>
        <translation>Hier von %1 gelöst</translation>
    </message>
    <message>
        <source>Device or resource busy</source>
        <translation>Gerät oder Ressource ist belegt</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Meinten Sie %1?</translation>
    </message>
    <message>
        <source>Disk quota exceeded</source>
        <translation>Das Speicherkontingent ist überschritten</translation>
    </message>
    <message>
        <source>Enable any controller in its parent&apos;s cgroup.subtree_control</source>
        <translation>Aktivieren Sie in cgroup.subtree_control der übergeordneten Gruppe einen beliebigen Controller</translation>
    </message>
    <message>
        <source>End other recordings, or raise the limit</source>
        <translation>Beenden Sie andere Aufzeichnungen, oder erhöhen Sie die Grenze</translation>
    </message>
    <message>
        <source>End that tool and try again</source>
        <translation>Beenden Sie dieses Werkzeug, und versuchen Sie es erneut</translation>
    </message>
    <message>
        <source>End that, or watch fewer addresses</source>
        <translation>Beenden Sie das, oder beobachten Sie weniger Adressen</translation>
    </message>
    <message>
        <source>Exec format error</source>
        <translation>Fehler im Format der Programmdatei</translation>
    </message>
    <message>
        <source>Faults per CPU millisecond</source>
        <translation>Seitenfehler je CPU-Millisekunde</translation>
    </message>
    <message>
        <source>File exists</source>
        <translation>Die Datei existiert bereits</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>Der Dateiname ist zu lang</translation>
    </message>
    <message>
        <source>File too large</source>
        <translation>Die Datei ist zu groß</translation>
    </message>
    <message>
        <source>For exact ones, remove events or pin those that matter</source>
        <translation>Für genaue Werte entfernen Sie Ereignisse oder fixieren die wichtigen</translation>
    </message>
    <message>
        <source>For lines and inlined frames, build it with -g, or supply its debug file</source>
        <translation>Für Zeilen und Inline-Frames bauen Sie es mit -g oder stellen seine Debug-Datei bereit</translation>
    </message>
    <message>
        <source>Free some space, or choose another folder</source>
        <translation>Schaffen Sie Platz, oder wählen Sie einen anderen Ordner</translation>
    </message>
    <message>
        <source>From here on, %1 is sampled at a frequency of %2</source>
        <translation>Ab hier wird %1 mit der Frequenz %2 abgetastet</translation>
    </message>
    <message>
        <source>From here on, %1 is sampled with a period of %2</source>
        <translation>Ab hier wird %1 mit der Periode %2 abgetastet</translation>
    </message>
    <message>
        <source>Front-end stalls</source>
        <translation>Front-End-Stillstand</translation>
    </message>
    <message>
        <source>Full access was unlocked here</source>
        <translation>Hier wurde der volle Zugriff entsperrt</translation>
    </message>
    <message>
        <source>Full detail needs %1 open files, but RLIMIT_NOFILE (ulimit -Hn) allows %2 in all</source>
        <translation>Alle Einzelheiten brauchen %1 offene Dateien, aber RLIMIT_NOFILE (ulimit -Hn) erlaubt insgesamt %2</translation>
    </message>
    <message>
        <source>Function not implemented</source>
        <translation>Die Funktion ist nicht implementiert</translation>
    </message>
    <message>
        <source>Generated code has no names</source>
        <translation>Erzeugter Code hat keine Namen</translation>
    </message>
    <message>
        <source>Give an address or a file</source>
        <translation>Geben Sie eine Adresse oder eine Datei an</translation>
    </message>
    <message>
        <source>Give its path below %1</source>
        <translation>Geben Sie den Pfad unterhalb von %1 an</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Hardware</translation>
    </message>
    <message>
        <source>Have its runtime write a perf map or a jitdump; for .NET, set DOTNET_PerfMapEnabled=1</source>
        <translation>Lassen Sie die Laufzeitumgebung eine perf map oder einen jitdump schreiben; für .NET setzen Sie DOTNET_PerfMapEnabled=1</translation>
    </message>
    <message>
        <source>How much work each cycle does, and where the core stalls</source>
        <translation>Wie viel jeder Zyklus leistet und wo der Kern stillsteht</translation>
    </message>
    <message>
        <source>If it is the right one after all, locate it</source>
        <translation>Wenn es doch die richtige ist, wählen Sie die Datei aus</translation>
    </message>
    <message>
        <source>If samples are lost or stacks cut, raise the limit</source>
        <translation>Erhöhen Sie die Grenze, wenn Samples verloren gehen oder Stapel abgeschnitten werden</translation>
    </message>
    <message>
        <source>If that will do, give the length: mem:%1/%2:%3</source>
        <translation>Wenn das genügt, geben Sie die Länge an: mem:%1/%2:%3</translation>
    </message>
    <message>
        <source>Import both, and compare them</source>
        <translation>Importieren Sie beide, und vergleichen Sie sie</translation>
    </message>
    <message>
        <source>Import it on a machine like the one that recorded it</source>
        <translation>Importieren Sie sie auf einem Rechner wie dem, der sie aufgezeichnet hat</translation>
    </message>
    <message>
        <source>Import what perf script prints of it instead</source>
        <translation>Importieren Sie stattdessen, was perf script dazu ausgibt</translation>
    </message>
    <message>
        <source>Import with --kallsyms FILE</source>
        <translation>Importieren Sie mit --kallsyms DATEI</translation>
    </message>
    <message>
        <source>Inlined frames need the shared debug file %1, which is missing</source>
        <translation>Inline-Frames brauchen die gemeinsame Debug-Datei %1, die fehlt</translation>
    </message>
    <message>
        <source>Inlined frames need the split DWARF file %1, which is missing or of another build</source>
        <translation>Inline-Frames brauchen die abgetrennte DWARF-Datei %1, die fehlt oder aus einem anderen Build stammt</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>Ein-/Ausgabefehler</translation>
    </message>
    <message>
        <source>Install Countertop again</source>
        <translation>Installieren Sie Countertop erneut</translation>
    </message>
    <message>
        <source>Install both from the same version</source>
        <translation>Installieren Sie beide in derselben Version</translation>
    </message>
    <message>
        <source>Install its debug package, set DEBUGINFOD_URLS, or supply the file</source>
        <translation>Installieren Sie das Debug-Paket, setzen Sie DEBUGINFOD_URLS, oder stellen Sie die Datei bereit</translation>
    </message>
    <message>
        <source>Install libdebuginfod to use DEBUGINFOD_URLS</source>
        <translation>Installieren Sie libdebuginfod, um DEBUGINFOD_URLS zu nutzen</translation>
    </message>
    <message>
        <source>Install pkexec and polkitd</source>
        <translation>Installieren Sie pkexec und polkitd</translation>
    </message>
    <message>
        <source>Install pkexec and polkitd, or run countertop-cli with --elevate on a terminal</source>
        <translation>Installieren Sie pkexec und polkitd, oder führen Sie countertop-cli mit --elevate in einem Terminal aus</translation>
    </message>
    <message>
        <source>Instructions completed</source>
        <translation>Abgeschlossene Befehle</translation>
    </message>
    <message>
        <source>Instructions that the kernel emulated</source>
        <translation>Befehle, die der Kernel emuliert hat</translation>
    </message>
    <message>
        <source>Invalid argument</source>
        <translation>Ungültiges Argument</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>Es ist ein Ordner</translation>
    </message>
    <message>
        <source>It belongs to another user or is privileged, so it needs full access</source>
        <translation>Er gehört einem anderen Benutzer oder ist privilegiert und braucht daher vollen Zugriff</translation>
    </message>
    <message>
        <source>It has no cost in this selection</source>
        <translation>Sie hat in dieser Auswahl keine Kosten</translation>
    </message>
    <message>
        <source>It has: %1</source>
        <translation>Vorhanden sind: %1</translation>
    </message>
    <message>
        <source>It has: tag=TEXT, process=NAME, user-stack=cfi|fp|no, deep-stacks=no, kernel-stack=no, scheduling, snapshot, memory, counters, limit=N, then=off|stop</source>
        <translation>Vorhanden sind: tag=TEXT, process=NAME, user-stack=cfi|fp|no, deep-stacks=no, kernel-stack=no, scheduling, snapshot, memory, counters, limit=N, then=off|stop</translation>
    </message>
    <message>
        <source>It is an event of another CPU model (%1)</source>
        <translation>Es ist ein Ereignis eines anderen CPU-Modells (%1)</translation>
    </message>
    <message>
        <source>It may be stripped or inlined, or in a library that is not loaded yet</source>
        <translation>Es ist vielleicht entfernt oder inline, oder in einer noch nicht geladenen Bibliothek</translation>
    </message>
    <message>
        <source>It may have exited; check the number with ps</source>
        <translation>Er ist vielleicht beendet; prüfen Sie die Nummer mit ps</translation>
    </message>
    <message>
        <source>It needs full access</source>
        <translation>Dafür ist voller Zugriff nötig</translation>
    </message>
    <message>
        <source>It needs tracepoints, and so full access</source>
        <translation>Dafür sind Tracepoints nötig und damit voller Zugriff</translation>
    </message>
    <message>
        <source>It never got a turn on the hardware</source>
        <translation>Er kam auf der Hardware nie an die Reihe</translation>
    </message>
    <message>
        <source>It takes an administrator&apos;s password</source>
        <translation>Dafür ist das Passwort eines Administrators nötig</translation>
    </message>
    <message>
        <source>It takes an administrator&apos;s rights</source>
        <translation>Dafür sind die Rechte eines Administrators nötig</translation>
    </message>
    <message>
        <source>It takes: %1</source>
        <translation>Möglich sind: %1</translation>
    </message>
    <message>
        <source>It was not counting at this time</source>
        <translation>Er hat zu dieser Zeit nicht gezählt</translation>
    </message>
    <message>
        <source>Its copies of stacks cannot be unwound here: they are of another architecture, or lack registers</source>
        <translation>Ihre Stapelkopien lassen sich hier nicht abwickeln: Sie stammen von einer anderen Architektur, oder es fehlen Register</translation>
    </message>
    <message>
        <source>Its debug file %1 was not found</source>
        <translation>Die Debug-Datei %1 wurde nicht gefunden</translation>
    </message>
    <message>
        <source>Its download was cancelled</source>
        <translation>Das Herunterladen wurde abgebrochen</translation>
    </message>
    <message>
        <source>Its events are among the unattributed</source>
        <translation>Seine Ereignisse zählen zu den nicht zugeordneten</translation>
    </message>
    <message>
        <source>Its file could not be read during the recording</source>
        <translation>Die Datei war während der Aufzeichnung nicht lesbar</translation>
    </message>
    <message>
        <source>Its file has no build id, so nothing shows that it is still the same</source>
        <translation>Die Datei hat keine Build-ID, daher zeigt nichts, dass sie noch dieselbe ist</translation>
    </message>
    <message>
        <source>Its file was gone, replaced or unreadable</source>
        <translation>Die Datei war verschwunden, ersetzt oder nicht lesbar</translation>
    </message>
    <message>
        <source>Its formula divides by zero here</source>
        <translation>Die Formel teilt hier durch null</translation>
    </message>
    <message>
        <source>Its table of sections is damaged or missing</source>
        <translation>Die Tabelle der Abschnitte ist beschädigt oder fehlt</translation>
    </message>
    <message>
        <source>Its terms are: %1</source>
        <translation>Die Terme sind: %1</translation>
    </message>
    <message>
        <source>Java methods have no names</source>
        <translation>Java-Methoden haben keine Namen</translation>
    </message>
    <message>
        <source>JavaScript functions have no names</source>
        <translation>JavaScript-Funktionen haben keine Namen</translation>
    </message>
    <message>
        <source>Keep one</source>
        <translation>Behalten Sie einen</translation>
    </message>
    <message>
        <source>L1 miss ratio</source>
        <translation>Anteil der L1-Fehlzugriffe</translation>
    </message>
    <message>
        <source>Launch it from Countertop for exact ones</source>
        <translation>Für genaue Werte starten Sie es aus Countertop</translation>
    </message>
    <message>
        <source>Leave out :u</source>
        <translation>Lassen Sie :u weg</translation>
    </message>
    <message>
        <source>Leave out :u or :k, or sample it instead</source>
        <translation>Lassen Sie :u oder :k weg, oder tasten Sie es stattdessen ab</translation>
    </message>
    <message>
        <source>Lines that are not %1 were left out: %2 in all, the first being %3</source>
        <translation>Zeilen, die nicht %1 sind, wurden ausgelassen: insgesamt %2, zuerst %3</translation>
    </message>
    <message>
        <source>Link it with --build-id</source>
        <translation>Linken Sie es mit --build-id</translation>
    </message>
    <message>
        <source>Loads</source>
        <translation>Lesezugriffe</translation>
    </message>
    <message>
        <source>Measuring whole CPUs or a cgroup needs full access</source>
        <translation>Das Messen ganzer CPUs oder einer Cgroup braucht vollen Zugriff</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Mispredicted branches and where they are</source>
        <translation>Falsch vorhergesagte Sprünge und wo sie liegen</translation>
    </message>
    <message>
        <source>Name a file</source>
        <translation>Nennen Sie eine Datei</translation>
    </message>
    <message>
        <source>Name a program to launch</source>
        <translation>Nennen Sie ein Programm zum Starten</translation>
    </message>
    <message>
        <source>Name an event, such as page-faults</source>
        <translation>Nennen Sie ein Ereignis, etwa page-faults</translation>
    </message>
    <message>
        <source>No lines are known for this function: its module has no debug information</source>
        <translation>Für diese Funktion sind keine Zeilen bekannt: Ihr Modul hat keine Debug-Informationen</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>Auf dem Gerät ist kein Platz mehr</translation>
    </message>
    <message>
        <source>No such device</source>
        <translation>Kein solches Gerät</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>Datei oder Ordner nicht gefunden</translation>
    </message>
    <message>
        <source>No such process</source>
        <translation>Kein solcher Prozess</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>Kein Ordner</translation>
    </message>
    <message>
        <source>Not a regular file: %1</source>
        <translation>Keine gewöhnliche Datei: %1</translation>
    </message>
    <message>
        <source>Not a tracepoint&apos;s name: %1</source>
        <translation>Kein Name eines Tracepoints: %1</translation>
    </message>
    <message>
        <source>Nothing shows that this file is the one that was compiled</source>
        <translation>Nichts zeigt, dass dies die übersetzte Datei ist</translation>
    </message>
    <message>
        <source>Nothing was recorded in that time</source>
        <translation>In dieser Zeit wurde nichts aufgezeichnet</translation>
    </message>
    <message>
        <source>Only an event that is counted has a value</source>
        <translation>Nur ein gezähltes Ereignis hat einen Wert</translation>
    </message>
    <message>
        <source>Only an event that is sampled has a period</source>
        <translation>Nur ein abgetastetes Ereignis hat eine Periode</translation>
    </message>
    <message>
        <source>Only totals are counted, and no stacks are sampled</source>
        <translation>Es werden nur Summen gezählt und keine Stapel abgetastet</translation>
    </message>
    <message>
        <source>Operation canceled</source>
        <translation>Der Vorgang wurde abgebrochen</translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translation>Der Vorgang ist nicht erlaubt</translation>
    </message>
    <message>
        <source>Operation not supported</source>
        <translation>Der Vorgang wird nicht unterstützt</translation>
    </message>
    <message>
        <source>Other recordings share RLIMIT_MEMLOCK (ulimit -l), which leaves buffers of %1 KiB a CPU</source>
        <translation>Andere Aufzeichnungen teilen sich RLIMIT_MEMLOCK (ulimit -l); es bleiben Puffer von %1 KiB je CPU</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Überblick</translation>
    </message>
    <message>
        <source>Page faults and the code that causes them</source>
        <translation>Seitenfehler und der Code, der sie verursacht</translation>
    </message>
    <message>
        <source>Page faults served from memory</source>
        <translation>Aus dem Speicher bediente Seitenfehler</translation>
    </message>
    <message>
        <source>Page faults that waited for a disk</source>
        <translation>Seitenfehler, die auf einen Datenträger gewartet haben</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Keine Berechtigung</translation>
    </message>
    <message>
        <source>Points in the kernel&apos;s code, such as syscalls:sys_enter_read</source>
        <translation>Punkte im Code des Kernels, etwa syscalls:sys_enter_read</translation>
    </message>
    <message>
        <source>Prefetches</source>
        <translation>Vorabzugriffe</translation>
    </message>
    <message>
        <source>Process %1 has no code at %2: %3</source>
        <translation>Prozess %1 hat bei %2 keinen Code: %3</translation>
    </message>
    <message>
        <source>Put what differs in the serial number</source>
        <translation>Legen Sie Unterschiede in die laufende Nummer</translation>
    </message>
    <message>
        <source>RLIMIT_MEMLOCK (ulimit -l) of %1 KiB leaves %2 KiB a CPU for samples, each with up to %3 KiB of stack</source>
        <translation>RLIMIT_MEMLOCK (ulimit -l) von %1 KiB lässt je CPU %2 KiB für Samples mit jeweils bis zu %3 KiB Stapel</translation>
    </message>
    <message>
        <source>RLIMIT_NOFILE (ulimit -Hn) leaves no room for more threads&apos; own counters, so some get their counts only when they exit</source>
        <translation>RLIMIT_NOFILE (ulimit -Hn) lässt keinen Platz für eigene Zähler weiterer Threads; einige erhalten ihre Werte erst an ihrem Ende</translation>
    </message>
    <message>
        <source>Raise RLIMIT_MEMLOCK (ulimit -l), or leave Countertop more CPU time</source>
        <translation>Erhöhen Sie RLIMIT_MEMLOCK (ulimit -l), oder lassen Sie Countertop mehr CPU-Zeit</translation>
    </message>
    <message>
        <source>Raise RLIMIT_MEMLOCK, or record with full access</source>
        <translation>Erhöhen Sie RLIMIT_MEMLOCK, oder zeichnen Sie mit vollem Zugriff auf</translation>
    </message>
    <message>
        <source>Raise RLIMIT_NOFILE (ulimit -Hn), or choose fewer events</source>
        <translation>Erhöhen Sie RLIMIT_NOFILE (ulimit -Hn), oder wählen Sie weniger Ereignisse</translation>
    </message>
    <message>
        <source>Raise it if samples are lost</source>
        <translation>Erhöhen Sie die Grenze, wenn Samples verloren gehen</translation>
    </message>
    <message>
        <source>Raise the limit for more</source>
        <translation>Erhöhen Sie die Grenze, um mehr zu erhalten</translation>
    </message>
    <message>
        <source>Raise the limit, or choose fewer events or threads</source>
        <translation>Erhöhen Sie die Grenze, oder wählen Sie weniger Ereignisse oder Threads</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>Roh</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>Das Dateisystem ist nur lesbar</translation>
    </message>
    <message>
        <source>Record both with the same events</source>
        <translation>Zeichnen Sie beide mit denselben Ereignissen auf</translation>
    </message>
    <message>
        <source>Record for longer, pin it, or count fewer events</source>
        <translation>Zeichnen Sie länger auf, fixieren Sie ihn, oder zählen Sie weniger Ereignisse</translation>
    </message>
    <message>
        <source>Record it with perf record, for long enough</source>
        <translation>Zeichnen Sie mit perf record lange genug auf</translation>
    </message>
    <message>
        <source>Record with full access</source>
        <translation>Zeichnen Sie mit vollem Zugriff auf</translation>
    </message>
    <message>
        <source>Record without that option</source>
        <translation>Zeichnen Sie ohne diese Option auf</translation>
    </message>
    <message>
        <source>Records that it is worked out from were lost</source>
        <translation>Datensätze, aus denen er berechnet wird, gingen verloren</translation>
    </message>
    <message>
        <source>Remove events, or withhold fewer</source>
        <translation>Entfernen Sie Ereignisse, oder halten Sie weniger zurück</translation>
    </message>
    <message>
        <source>Remove one of: %1</source>
        <translation>Entfernen Sie eines von: %1</translation>
    </message>
    <message>
        <source>Reservation %1 has failed or been released</source>
        <translation>Reservierung %1 ist fehlgeschlagen oder freigegeben</translation>
    </message>
    <message>
        <source>Resource temporarily unavailable</source>
        <translation>Die Ressource ist vorübergehend nicht verfügbar</translation>
    </message>
    <message>
        <source>Restart the program with the file in place, or record with full access</source>
        <translation>Starten Sie das Programm mit vorhandener Datei neu, oder zeichnen Sie mit vollem Zugriff auf</translation>
    </message>
    <message>
        <source>Resume it first</source>
        <translation>Setzen Sie sie zuerst fort</translation>
    </message>
    <message>
        <source>Sample the program to see which, and name that one</source>
        <translation>Tasten Sie das Programm ab, um zu sehen welche, und nennen Sie diese</translation>
    </message>
    <message>
        <source>Samples of single threads or whole CPUs can</source>
        <translation>Samples einzelner Threads oder ganzer CPUs können es</translation>
    </message>
    <message>
        <source>Save it as UTF-8</source>
        <translation>Speichern Sie sie als UTF-8</translation>
    </message>
    <message>
        <source>Saved a copy as %1</source>
        <translation>Eine Kopie wurde als %1 gespeichert</translation>
    </message>
    <message>
        <source>Say where its folder is</source>
        <translation>Geben Sie an, wo ihr Ordner liegt</translation>
    </message>
    <message>
        <source>Scheduling</source>
        <translation>Scheduling</translation>
    </message>
    <message>
        <source>See them all with: countertop-cli list</source>
        <translation>Alle zeigt: countertop-cli list</translation>
    </message>
    <message>
        <source>See them with: countertop-cli list %1</source>
        <translation>Sie werden gezeigt von: countertop-cli list %1</translation>
    </message>
    <message>
        <source>See what it has with: countertop-cli list</source>
        <translation>Was vorhanden ist, zeigt: countertop-cli list</translation>
    </message>
    <message>
        <source>Select all threads of a name, or none</source>
        <translation>Wählen Sie alle Threads eines Namens oder keinen</translation>
    </message>
    <message>
        <source>Software</source>
        <translation>Software</translation>
    </message>
    <message>
        <source>Some markers may be missing: their process exited within 20 ms of its first, closed the descriptor of their ring, or belongs to another user</source>
        <translation>Einige Marken fehlen vielleicht: Ihr Prozess endete binnen 20 ms nach der ersten, schloss den Deskriptor ihres Rings oder gehört einem anderen Benutzer</translation>
    </message>
    <message>
        <source>Some records of threads, switches and mappings were lost, so some threads may lack their own counts</source>
        <translation>Einige Datensätze zu Threads, Wechseln und Einblendungen gingen verloren; manchen Threads fehlen daher vielleicht eigene Werte</translation>
    </message>
    <message>
        <source>Split the group</source>
        <translation>Teilen Sie die Gruppe auf</translation>
    </message>
    <message>
        <source>Stacks end in %1 and have no names there: the file is gone, replaced or unreadable</source>
        <translation>Stapel enden in %1 und haben dort keine Namen: Die Datei ist verschwunden, ersetzt oder nicht lesbar</translation>
    </message>
    <message>
        <source>Stacks show the interpreter, not Python functions</source>
        <translation>Die Stapel zeigen den Interpreter, nicht die Python-Funktionen</translation>
    </message>
    <message>
        <source>Start Java with -XX:+PreserveFramePointer, and run &quot;jcmd %1 Compiler.perfmap&quot; while recording; or add -XX:+UnlockDiagnosticVMOptions -XX:+DumpPerfMapAtExit and record until it exits</source>
        <translation>Starten Sie Java mit -XX:+PreserveFramePointer, und führen Sie während der Aufzeichnung „jcmd %1 Compiler.perfmap“ aus; oder ergänzen Sie -XX:+UnlockDiagnosticVMOptions -XX:+DumpPerfMapAtExit und zeichnen bis zum Ende auf</translation>
    </message>
    <message>
        <source>Start Node with --perf-basic-prof --interpreted-frames-native-stack</source>
        <translation>Starten Sie Node mit --perf-basic-prof --interpreted-frames-native-stack</translation>
    </message>
    <message>
        <source>Start Python 3.12 or later with -X perf</source>
        <translation>Starten Sie Python 3.12 oder neuer mit -X perf</translation>
    </message>
    <message>
        <source>Start a new recording</source>
        <translation>Beginnen Sie eine neue Aufzeichnung</translation>
    </message>
    <message>
        <source>Start a new recording for more</source>
        <translation>Für mehr beginnen Sie eine neue Aufzeichnung</translation>
    </message>
    <message>
        <source>Start one first</source>
        <translation>Beginnen Sie zuerst eine</translation>
    </message>
    <message>
        <source>Start your desktop&apos;s agent, or run countertop-cli with --elevate on a terminal</source>
        <translation>Starten Sie den Agenten Ihrer Arbeitsumgebung, oder führen Sie countertop-cli mit --elevate in einem Terminal aus</translation>
    </message>
    <message>
        <source>Stop the recording instead</source>
        <translation>Beenden Sie stattdessen die Aufzeichnung</translation>
    </message>
    <message>
        <source>Stores</source>
        <translation>Schreibzugriffe</translation>
    </message>
    <message>
        <source>Supply a copy</source>
        <translation>Stellen Sie eine Kopie bereit</translation>
    </message>
    <message>
        <source>Supply a copy of build %1</source>
        <translation>Stellen Sie eine Kopie von Build %1 bereit</translation>
    </message>
    <message>
        <source>Supply the build that ran</source>
        <translation>Stellen Sie den Build bereit, der lief</translation>
    </message>
    <message>
        <source>Supply the file of the build that ran</source>
        <translation>Stellen Sie die Datei des Builds bereit, der lief</translation>
    </message>
    <message>
        <source>Switches, wake-ups, and the stack of every wait</source>
        <translation>Wechsel, Weckvorgänge und der Stapel jedes Wartens</translation>
    </message>
    <message>
        <source>System calls</source>
        <translation>Systemaufrufe</translation>
    </message>
    <message>
        <source>Take it out of the group</source>
        <translation>Nehmen Sie es aus der Gruppe</translation>
    </message>
    <message>
        <source>The action on %1 has taken its %2 samples</source>
        <translation>Die Aktion für %1 hat ihre %2 Samples genommen</translation>
    </message>
    <message>
        <source>The baseline has %1 threads with the names of the %2 selected</source>
        <translation>Die Referenz hat %1 Threads mit den Namen der %2 gewählten</translation>
    </message>
    <message>
        <source>The baseline has no stacks of %1</source>
        <translation>Die Referenz hat keine Stapel für %1</translation>
    </message>
    <message>
        <source>The code of the kernel and of JIT compilers is not kept</source>
        <translation>Der Code des Kernels und von JIT-Compilern wird nicht aufbewahrt</translation>
    </message>
    <message>
        <source>The counts have fractions, so they are given in thousandths</source>
        <translation>Die Werte haben Nachkommastellen und stehen daher in Tausendsteln</translation>
    </message>
    <message>
        <source>The debug information in %1 is damaged (%2)</source>
        <translation>Die Debug-Informationen in %1 sind beschädigt (%2)</translation>
    </message>
    <message>
        <source>The descendant %1 (%2) is left out: it needs full access</source>
        <translation>Der Nachkomme %1 (%2) wird ausgelassen: Er braucht vollen Zugriff</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>Die Datei</translation>
    </message>
    <message>
        <source>The file could not be read to its end: %1</source>
        <translation>Die Datei ließ sich nicht bis zum Ende lesen: %1</translation>
    </message>
    <message>
        <source>The helper does not open such events</source>
        <translation>Das Hilfsprogramm öffnet solche Ereignisse nicht</translation>
    </message>
    <message>
        <source>The inputs of &quot;%1&quot; do not fit in one group, so they may be measured at different times</source>
        <translation>Die Eingaben von „%1“ passen nicht in eine Gruppe und werden vielleicht zu verschiedenen Zeiten gemessen</translation>
    </message>
    <message>
        <source>The kernel hides its symbols</source>
        <translation>Der Kernel verbirgt seine Symbole</translation>
    </message>
    <message>
        <source>The perf.data is cut short or damaged: %1</source>
        <translation>Die perf.data ist unvollständig oder beschädigt: %1</translation>
    </message>
    <message>
        <source>The privileged helper has exited</source>
        <translation>Das privilegierte Hilfsprogramm wurde beendet</translation>
    </message>
    <message>
        <source>The privileged helper has stopped answering</source>
        <translation>Das privilegierte Hilfsprogramm antwortet nicht mehr</translation>
    </message>
    <message>
        <source>The program %1</source>
        <translation>Das Programm %1</translation>
    </message>
    <message>
        <source>The reader of the session has gone, so the recording was stopped</source>
        <translation>Der Leser der Sitzung ist fort, daher wurde die Aufzeichnung beendet</translation>
    </message>
    <message>
        <source>The recording goes on, but new threads and libraries may lack counts of their own and names</source>
        <translation>Die Aufzeichnung läuft weiter, aber neuen Threads und Bibliotheken fehlen vielleicht eigene Werte und Namen</translation>
    </message>
    <message>
        <source>The recording has ended</source>
        <translation>Die Aufzeichnung ist beendet</translation>
    </message>
    <message>
        <source>The recording is over</source>
        <translation>Die Aufzeichnung ist vorbei</translation>
    </message>
    <message>
        <source>The recording is paused</source>
        <translation>Die Aufzeichnung ist angehalten</translation>
    </message>
    <message>
        <source>The recording was stopped near its memory limit of %1 MB, and is whole</source>
        <translation>Die Aufzeichnung wurde nahe ihrer Speichergrenze von %1 MB beendet und ist vollständig</translation>
    </message>
    <message>
        <source>The recording was stopped, and the file holds what came before</source>
        <translation>Die Aufzeichnung wurde beendet; die Datei enthält alles bis dahin</translation>
    </message>
    <message>
        <source>The stream</source>
        <translation>Der Datenstrom</translation>
    </message>
    <message>
        <source>The symbols of that kernel were not found</source>
        <translation>Die Symbole jenes Kernels wurden nicht gefunden</translation>
    </message>
    <message>
        <source>The target has exited</source>
        <translation>Das Ziel wurde beendet</translation>
    </message>
    <message>
        <source>The target wrote markers faster than they could be read, so some are missing and work labels may be out of date</source>
        <translation>Das Ziel schrieb Marken schneller, als sie gelesen werden konnten; einige fehlen, und Arbeitslabels sind vielleicht veraltet</translation>
    </message>
    <message>
        <source>There are more than 65,535 work labels, and further ones are left out</source>
        <translation>Es gibt mehr als 65.535 Arbeitslabels; weitere werden ausgelassen</translation>
    </message>
    <message>
        <source>There are too few slots to give threads counters of their own, so threads born during the recording get their counts when they exit</source>
        <translation>Es gibt zu wenige Plätze für eigene Zähler der Threads; während der Aufzeichnung entstandene erhalten ihre Werte an ihrem Ende</translation>
    </message>
    <message>
        <source>There are: %1</source>
        <translation>Es gibt: %1</translation>
    </message>
    <message>
        <source>There is no CPU %1</source>
        <translation>Es gibt keine CPU %1</translation>
    </message>
    <message>
        <source>There is no cgroup %1</source>
        <translation>Es gibt keine Cgroup %1</translation>
    </message>
    <message>
        <source>There is no preset &quot;%1&quot;</source>
        <translation>Es gibt keine Vorgabe „%1“</translation>
    </message>
    <message>
        <source>There is no process %1</source>
        <translation>Es gibt keinen Prozess %1</translation>
    </message>
    <message>
        <source>There is no thread %1</source>
        <translation>Es gibt keinen Thread %1</translation>
    </message>
    <message>
        <source>This format has no times, so the order of its samples means nothing</source>
        <translation>Dieses Format hat keine Zeiten, die Reihenfolge der Samples bedeutet also nichts</translation>
    </message>
    <message>
        <source>This machine has no hardware counters</source>
        <translation>Dieser Rechner hat keine Hardware-Zähler</translation>
    </message>
    <message>
        <source>This machine has no hardware counters for it, as is usual in virtual machines</source>
        <translation>Dieser Rechner hat dafür keine Hardware-Zähler, wie in virtuellen Maschinen üblich</translation>
    </message>
    <message>
        <source>This recording covers whole CPUs, so single processes cannot be added to it</source>
        <translation>Diese Aufzeichnung erfasst ganze CPUs; einzelne Prozesse lassen sich nicht hinzufügen</translation>
    </message>
    <message>
        <source>This recording is not written to a file, so there is no place for a copy</source>
        <translation>Diese Aufzeichnung wird in keine Datei geschrieben, daher gibt es keinen Ort für eine Kopie</translation>
    </message>
    <message>
        <source>This system lets ordinary users measure nothing (kernel.perf_event_paranoid is %1), or a container forbids it</source>
        <translation>Dieses System lässt gewöhnliche Benutzer nichts messen (kernel.perf_event_paranoid ist %1), oder ein Container verbietet es</translation>
    </message>
    <message>
        <source>This thread had no counter of its own at this time</source>
        <translation>Dieser Thread hatte zu dieser Zeit keinen eigenen Zähler</translation>
    </message>
    <message>
        <source>Thread states end here, at the limit of 50 million changes</source>
        <translation>Die Thread-Zustände enden hier, an der Grenze von 50 Millionen Wechseln</translation>
    </message>
    <message>
        <source>Time spent running on a CPU</source>
        <translation>Laufzeit auf einer CPU</translation>
    </message>
    <message>
        <source>Time spent running, by each CPU&apos;s own timer</source>
        <translation>Laufzeit nach dem eigenen Zeitgeber jeder CPU</translation>
    </message>
    <message>
        <source>Times a thread left its CPU</source>
        <translation>Wie oft ein Thread seine CPU verlassen hat</translation>
    </message>
    <message>
        <source>Times a thread moved to another CPU</source>
        <translation>Wie oft ein Thread auf eine andere CPU gewechselt ist</translation>
    </message>
    <message>
        <source>Times the kernel passed this point in its %1 code</source>
        <translation>Wie oft der Kernel diesen Punkt in seinem %1-Code durchlaufen hat</translation>
    </message>
    <message>
        <source>To record for longer, keep only the last minutes, sample less often, or raise the limit</source>
        <translation>Um länger aufzuzeichnen, behalten Sie nur die letzten Minuten, tasten seltener ab oder erhöhen die Grenze</translation>
    </message>
    <message>
        <source>To watch it there, launch or attach to that program itself</source>
        <translation>Um sie dort zu beobachten, starten Sie jenes Programm selbst oder hängen sich daran</translation>
    </message>
    <message>
        <source>Too many levels of symbolic links</source>
        <translation>Zu viele Ebenen symbolischer Verknüpfungen</translation>
    </message>
    <message>
        <source>Too many open files</source>
        <translation>Zu viele offene Dateien</translation>
    </message>
    <message>
        <source>Touches of memory that was not yet mapped</source>
        <translation>Zugriffe auf noch nicht eingeblendeten Speicher</translation>
    </message>
    <message>
        <source>Tracepoint</source>
        <translation>Tracepoint</translation>
    </message>
    <message>
        <source>Try it without modifiers</source>
        <translation>Versuchen Sie es ohne Modifikatoren</translation>
    </message>
    <message>
        <source>Try it without them</source>
        <translation>Versuchen Sie es ohne sie</translation>
    </message>
    <message>
        <source>Try the access w or rw</source>
        <translation>Versuchen Sie den Zugriff w oder rw</translation>
    </message>
    <message>
        <source>Unaligned accesses that the kernel fixed</source>
        <translation>Nicht ausgerichtete Zugriffe, die der Kernel behoben hat</translation>
    </message>
    <message>
        <source>Unlock again</source>
        <translation>Entsperren Sie erneut</translation>
    </message>
    <message>
        <source>Unlock again to restore them</source>
        <translation>Entsperren Sie erneut, um sie wiederherzustellen</translation>
    </message>
    <message>
        <source>Unlocking was cancelled</source>
        <translation>Das Entsperren wurde abgebrochen</translation>
    </message>
    <message>
        <source>Unpin or remove one of: %1</source>
        <translation>Lösen oder entfernen Sie eines von: %1</translation>
    </message>
    <message>
        <source>Update Countertop to open it</source>
        <translation>Aktualisieren Sie Countertop, um sie zu öffnen</translation>
    </message>
    <message>
        <source>Update Countertop to use it</source>
        <translation>Aktualisieren Sie Countertop, um sie zu verwenden</translation>
    </message>
    <message>
        <source>Uprobe</source>
        <translation>Uprobe</translation>
    </message>
    <message>
        <source>Use one of: %1</source>
        <translation>Verwenden Sie eines von: %1</translation>
    </message>
    <message>
        <source>Use software events such as cpu-clock, or give the machine a virtual PMU</source>
        <translation>Verwenden Sie Software-Ereignisse wie cpu-clock, oder geben Sie dem Rechner eine virtuelle PMU</translation>
    </message>
    <message>
        <source>Use u (user), k (kernel), p (precise), D (pinned) or e (exclusive)</source>
        <translation>Verwenden Sie u (Benutzer), k (Kernel), p (genau), D (fixiert) oder e (exklusiv)</translation>
    </message>
    <message>
        <source>What comes before is shown</source>
        <translation>Was davor liegt, wird gezeigt</translation>
    </message>
    <message>
        <source>What it holds of the first %L1 s is shown</source>
        <translation>Was von den ersten %L1 s vorhanden ist, wird gezeigt</translation>
    </message>
    <message>
        <source>Whole system</source>
        <translation>Ganzes System</translation>
    </message>
    <message>
        <source>Without full access, only waits of about 20 ms or more get a stack, and who ends them is not known</source>
        <translation>Ohne vollen Zugriff erhalten nur Wartezeiten ab etwa 20 ms einen Stapel, und wer sie beendet, ist unbekannt</translation>
    </message>
    <message>
        <source>Without full access, stacks and event counts cover user mode only</source>
        <translation>Ohne vollen Zugriff erfassen Stapel und Ereigniszahlen nur den Benutzermodus</translation>
    </message>
    <message>
        <source>Without full access, the kernel&apos;s functions have no names</source>
        <translation>Ohne vollen Zugriff haben die Funktionen des Kernels keine Namen</translation>
    </message>
    <message>
        <source>Without full access, who ends a wait is not known</source>
        <translation>Ohne vollen Zugriff ist unbekannt, wer ein Warten beendet</translation>
    </message>
    <message>
        <source>Write decimals with a point</source>
        <translation>Schreiben Sie Dezimalzahlen mit Punkt</translation>
    </message>
    <message>
        <source>Write fewer than 100,000 a second</source>
        <translation>Schreiben Sie weniger als 100.000 je Sekunde</translation>
    </message>
    <message>
        <source>Write it as &quot;page-faults &gt; 10000: mark&quot;, with &lt; or &gt;, and mark, sample, save or stop</source>
        <translation>Schreiben Sie sie wie „page-faults &gt; 10000: mark“, mit &lt; oder &gt; und mark, sample, save oder stop</translation>
    </message>
    <message>
        <source>Write, for example: page-faults / seconds</source>
        <translation>Schreiben Sie zum Beispiel: page-faults / seconds</translation>
    </message>
    <message>
        <source>Writes (w), accesses (rw) or executions (x) of an address or variable</source>
        <translation>Schreibzugriffe (w), Zugriffe (rw) oder Ausführungen (x) einer Adresse oder Variablen</translation>
    </message>
    <message>
        <source>You have no recording running%1</source>
        <translation>Es läuft keine Aufzeichnung von Ihnen%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a modifier</source>
        <translation>„%1“ ist kein Modifikator</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of the counters</source>
        <translation>„%1“ gehört nicht zu den Zählern</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands for one of several functions, picked for this CPU as the program loads, and calls go straight there</source>
        <translation>„%1“ steht für eine von mehreren Funktionen, die beim Laden des Programms für diese CPU gewählt wird, und Aufrufe gehen direkt dorthin</translation>
    </message>
    <message>
        <source>a block cannot be decompressed</source>
        <translation>Ein Block lässt sich nicht entpacken</translation>
    </message>
    <message>
        <source>a block does not match its checksum</source>
        <translation>Ein Block passt nicht zu seiner Prüfsumme</translation>
    </message>
    <message>
        <source>a block is larger than the limit of %1 MiB</source>
        <translation>Ein Block überschreitet die Grenze von %1 MiB</translation>
    </message>
    <message>
        <source>a block&apos;s contents make no sense</source>
        <translation>Der Inhalt eines Blocks ergibt keinen Sinn</translation>
    </message>
    <message>
        <source>a breakpoint watches 1, 2, 4 or 8 bytes at an address that is a multiple of their number</source>
        <translation>Ein Haltepunkt beobachtet 1, 2, 4 oder 8 Bytes an einer Adresse, die ein Vielfaches dieser Zahl ist</translation>
    </message>
    <message>
        <source>a clock always counts user and kernel time together</source>
        <translation>Eine Uhr zählt Benutzer- und Kernelzeit immer zusammen</translation>
    </message>
    <message>
        <source>a clock&apos;s period is in nanoseconds and must be at least %1</source>
        <translation>Die Periode einer Uhr steht in Nanosekunden und muss mindestens %1 sein</translation>
    </message>
    <message>
        <source>a compressed part cannot be unpacked</source>
        <translation>Ein komprimierter Teil lässt sich nicht entpacken</translation>
    </message>
    <message>
        <source>a folded stack with its count</source>
        <translation>ein gefalteter Stapel mit seiner Anzahl</translation>
    </message>
    <message>
        <source>a formula may have at most %1 characters</source>
        <translation>Eine Formel darf höchstens %1 Zeichen haben</translation>
    </message>
    <message>
        <source>a list of at most %1</source>
        <translation>eine Liste mit höchstens %1 Einträgen</translation>
    </message>
    <message>
        <source>a list of texts in quotes</source>
        <translation>eine Liste von Texten in Anführungszeichen</translation>
    </message>
    <message>
        <source>a mounted cgroup tree</source>
        <translation>ein eingehängter Cgroup-Baum</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>eine Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a part of a sample of perf script</source>
        <translation>ein Teil eines Samples von perf script</translation>
    </message>
    <message>
        <source>a record has no length</source>
        <translation>Ein Datensatz hat keine Länge</translation>
    </message>
    <message>
        <source>a sample has more than the limit of %1 frames</source>
        <translation>Ein Sample überschreitet die Grenze von %1 Frames</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>all %1 breakpoint slots are in use</source>
        <translation>Alle %1 Plätze für Haltepunkte sind belegt</translation>
    </message>
    <message>
        <source>another tool has the PMU to itself</source>
        <translation>Ein anderes Werkzeug hat die PMU für sich allein</translation>
    </message>
    <message>
        <source>any other</source>
        <translation>einem anderen</translation>
    </message>
    <message>
        <source>counter %1</source>
        <translation>Zähler %1</translation>
    </message>
    <message>
        <source>debuginfod does not have it</source>
        <translation>debuginfod hat sie nicht</translation>
    </message>
    <message>
        <source>debuginfod failed: %1</source>
        <translation>debuginfod ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>exited with status %1</source>
        <translation>wurde mit Status %1 beendet</translation>
    </message>
    <message>
        <source>given: it is the format&apos;s version, 1</source>
        <translation>angegeben: Es ist die Version des Formats, 1</translation>
    </message>
    <message>
        <source>in %1, &quot;%2&quot; must be %3</source>
        <translation>In %1 muss „%2“ Folgendes sein: %3</translation>
    </message>
    <message>
        <source>in PATH</source>
        <translation>im PATH</translation>
    </message>
    <message>
        <source>in process %1</source>
        <translation>in Prozess %1</translation>
    </message>
    <message>
        <source>it cannot be grouped with %1, which another PMU counts</source>
        <translation>Es lässt sich nicht mit %1 gruppieren, das eine andere PMU zählt</translation>
    </message>
    <message>
        <source>it cannot be read</source>
        <translation>nicht lesbar</translation>
    </message>
    <message>
        <source>it counts for the whole machine, which needs full access</source>
        <translation>Es zählt für den ganzen Rechner, was vollen Zugriff braucht</translation>
    </message>
    <message>
        <source>it does not start like one</source>
        <translation>Sie beginnt nicht wie eine</translation>
    </message>
    <message>
        <source>it ends in the middle of its records</source>
        <translation>Sie endet mitten in ihren Datensätzen</translation>
    </message>
    <message>
        <source>it fires in the kernel only</source>
        <translation>Es löst nur im Kernel aus</translation>
    </message>
    <message>
        <source>it has a stray comma or equals sign</source>
        <translation>Es enthält ein überzähliges Komma oder Gleichheitszeichen</translation>
    </message>
    <message>
        <source>it has exited</source>
        <translation>Er wurde beendet</translation>
    </message>
    <message>
        <source>it has negative values, as a difference of two profiles does</source>
        <translation>Sie hat negative Werte, wie die Differenz zweier Profile</translation>
    </message>
    <message>
        <source>it has no samples</source>
        <translation>Sie hat keine Samples</translation>
    </message>
    <message>
        <source>it involves the kernel, which needs full access</source>
        <translation>Es betrifft den Kernel, was vollen Zugriff braucht</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>Es ist ein Ordner</translation>
    </message>
    <message>
        <source>it is a perf.data of a big-endian machine, or from before 2012</source>
        <translation>Es ist eine perf.data eines Big-Endian-Rechners oder aus der Zeit vor 2012</translation>
    </message>
    <message>
        <source>it is a pprof profile that refers to a text, function or location that it lacks</source>
        <translation>Es ist ein pprof-Profil, das auf einen fehlenden Text, eine fehlende Funktion oder Stelle verweist</translation>
    </message>
    <message>
        <source>it is an event of another CPU model (%1)</source>
        <translation>Es ist ein Ereignis eines anderen CPU-Modells (%1)</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>Sie ist leer</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MiB for a pprof profile, unpacked</source>
        <translation>Sie überschreitet entpackt die Grenze von %1 MiB für ein pprof-Profil</translation>
    </message>
    <message>
        <source>it is larger than the limit of 1 MiB</source>
        <translation>Sie überschreitet die Grenze von 1 MiB</translation>
    </message>
    <message>
        <source>it is no event of this CPU, and looking for a tracepoint of that name needs full access</source>
        <translation>Es ist kein Ereignis dieser CPU, und die Suche nach einem Tracepoint dieses Namens braucht vollen Zugriff</translation>
    </message>
    <message>
        <source>it is not JSON in UTF-8: %1</source>
        <translation>Sie ist kein JSON in UTF-8: %1</translation>
    </message>
    <message>
        <source>it is not a Countertop session, perf.data, the text of perf script, folded stacks or a whole pprof profile</source>
        <translation>Sie ist weder eine Countertop-Sitzung noch perf.data, Text von perf script, gefaltete Stapel oder ein ganzes pprof-Profil</translation>
    </message>
    <message>
        <source>it is text in UTF-16</source>
        <translation>Sie ist Text in UTF-16</translation>
    </message>
    <message>
        <source>it names no event, address or function</source>
        <translation>Es nennt weder Ereignis noch Adresse oder Funktion</translation>
    </message>
    <message>
        <source>it nests deeper than %1 levels</source>
        <translation>Sie ist tiefer als %1 Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>it uses no counter</source>
        <translation>Sie verwendet keinen Zähler</translation>
    </message>
    <message>
        <source>it was written by a newer version of Countertop</source>
        <translation>Sie wurde von einer neueren Version von Countertop geschrieben</translation>
    </message>
    <message>
        <source>its PMU cannot take samples</source>
        <translation>Seine PMU kann keine Samples nehmen</translation>
    </message>
    <message>
        <source>its PMU does not support it with these sampling settings and modifiers (%1)</source>
        <translation>Seine PMU unterstützt es mit diesen Abtasteinstellungen und Modifikatoren nicht (%1)</translation>
    </message>
    <message>
        <source>its PMU does not support it with these terms and modifiers (%1)</source>
        <translation>Seine PMU unterstützt es mit diesen Termen und Modifikatoren nicht (%1)</translation>
    </message>
    <message>
        <source>its breakpoint slots are in use by a debugger or another recording</source>
        <translation>Seine Plätze für Haltepunkte belegt ein Debugger oder eine andere Aufzeichnung</translation>
    </message>
    <message>
        <source>its counts add up to more than 10^19</source>
        <translation>Ihre Werte ergeben zusammen mehr als 10^19</translation>
    </message>
    <message>
        <source>its group of %1 events needs more counters than %2 has free (%3 general)</source>
        <translation>Seine Gruppe aus %1 Ereignissen braucht mehr Zähler, als %2 frei hat (%3 allgemeine)</translation>
    </message>
    <message>
        <source>its period or frequency must be at least 1, and less than 2^63</source>
        <translation>Periode oder Frequenz muss mindestens 1 und kleiner als 2^63 sein</translation>
    </message>
    <message>
        <source>its terms lack the closing &quot;/&quot;, as in cpu/event=0x3c/</source>
        <translation>Den Termen fehlt der schließende „/“, wie in cpu/event=0x3c/</translation>
    </message>
    <message>
        <source>left out if there is a frequency</source>
        <translation>weggelassen, wenn es eine Frequenz gibt</translation>
    </message>
    <message>
        <source>left out unless there is a period or frequency</source>
        <translation>weggelassen, außer es gibt eine Periode oder Frequenz</translation>
    </message>
    <message>
        <source>line %1 (&quot;%2&quot;)</source>
        <translation>Zeile %1 („%2“)</translation>
    </message>
    <message>
        <source>line %1 has more than the limit of %2 frames</source>
        <translation>Zeile %1 überschreitet die Grenze von %2 Frames</translation>
    </message>
    <message>
        <source>line %1 has one more than the limit of %2 events</source>
        <translation>Zeile %1 hat ein Ereignis mehr als die Grenze von %2</translation>
    </message>
    <message>
        <source>line %1 is longer than the limit of %2 MiB</source>
        <translation>Zeile %1 überschreitet die Grenze von %2 MiB</translation>
    </message>
    <message>
        <source>line %1 is past the limit of %2 frames</source>
        <translation>Zeile %1 liegt jenseits der Grenze von %2 Frames</translation>
    </message>
    <message>
        <source>metric %1</source>
        <translation>Metrik %1</translation>
    </message>
    <message>
        <source>names are looked up in the target, and no process is chosen</source>
        <translation>Namen werden im Ziel gesucht, und es ist kein Prozess gewählt</translation>
    </message>
    <message>
        <source>no event is sampled</source>
        <translation>Kein Ereignis wird abgetastet</translation>
    </message>
    <message>
        <source>none of the CPUs that have it is online</source>
        <translation>Keine der CPUs, die es haben, ist online</translation>
    </message>
    <message>
        <source>perf did not finish it</source>
        <translation>perf hat sie nicht abgeschlossen</translation>
    </message>
    <message>
        <source>perf record --threads has put its samples in other files</source>
        <translation>perf record --threads hat die Samples in andere Dateien gelegt</translation>
    </message>
    <message>
        <source>permission denied</source>
        <translation>Keine Berechtigung</translation>
    </message>
    <message>
        <source>pinned events hold the counters of %1 that it needs</source>
        <translation>Fixierte Ereignisse belegen die Zähler von %1, die es braucht</translation>
    </message>
    <message>
        <source>reservation %1</source>
        <translation>Reservierung %1</translation>
    </message>
    <message>
        <source>several symbols are called &quot;%1&quot;</source>
        <translation>Mehrere Symbole heißen „%1“</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>Standardeingabe</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>the branch predictor</source>
        <translation>die Sprungvorhersage</translation>
    </message>
    <message>
        <source>the cgroup is gone, or has no perf_event controller</source>
        <translation>Die Cgroup ist verschwunden oder hat keinen perf_event-Controller</translation>
    </message>
    <message>
        <source>the config</source>
        <translation>der Konfiguration</translation>
    </message>
    <message>
        <source>the data address translation cache</source>
        <translation>der Übersetzungspuffer für Datenadressen</translation>
    </message>
    <message>
        <source>the header of this perf.data is cut short or damaged</source>
        <translation>Der Kopf dieser perf.data ist unvollständig oder beschädigt</translation>
    </message>
    <message>
        <source>the instruction address translation cache</source>
        <translation>der Übersetzungspuffer für Befehlsadressen</translation>
    </message>
    <message>
        <source>the kernel allows at most %1 Hz (kernel.perf_event_max_sample_rate)</source>
        <translation>Der Kernel erlaubt höchstens %1 Hz (kernel.perf_event_max_sample_rate)</translation>
    </message>
    <message>
        <source>the kernel allows it only with full access</source>
        <translation>Der Kernel erlaubt es nur mit vollem Zugriff</translation>
    </message>
    <message>
        <source>the kernel cannot run its group together, as some events need the same counter</source>
        <translation>Der Kernel kann die Gruppe nicht gemeinsam zählen, da einige Ereignisse denselben Zähler brauchen</translation>
    </message>
    <message>
        <source>the kernel refuses it (%1)</source>
        <translation>Der Kernel lehnt es ab (%1)</translation>
    </message>
    <message>
        <source>the key %1 is given twice</source>
        <translation>Der Schlüssel %1 kommt zweimal vor</translation>
    </message>
    <message>
        <source>the last-level cache</source>
        <translation>der Cache der letzten Ebene</translation>
    </message>
    <message>
        <source>the level 1 data cache</source>
        <translation>der L1-Datencache</translation>
    </message>
    <message>
        <source>the level 1 instruction cache</source>
        <translation>der L1-Befehlscache</translation>
    </message>
    <message>
        <source>the local memory node</source>
        <translation>der lokale Speicherknoten</translation>
    </message>
    <message>
        <source>the privileged helper has stopped answering</source>
        <translation>Das privilegierte Hilfsprogramm antwortet nicht mehr</translation>
    </message>
    <message>
        <source>the symbols of process %1 cannot be read: %2</source>
        <translation>Die Symbole von Prozess %1 sind nicht lesbar: %2</translation>
    </message>
    <message>
        <source>the target has no %1 &quot;%2&quot;</source>
        <translation>Das Ziel hat kein Symbol „%2“ (%1)</translation>
    </message>
    <message>
        <source>the variable has %1 bytes, and a breakpoint can watch only the first %2 of them</source>
        <translation>Die Variable hat %1 Bytes, und ein Haltepunkt kann nur die ersten %2 davon beobachten</translation>
    </message>
    <message>
        <source>there is no such event</source>
        <translation>Ein solches Ereignis gibt es nicht</translation>
    </message>
    <message>
        <source>this CPU cannot watch that address in that way</source>
        <translation>Diese CPU kann die Adresse nicht auf diese Art beobachten</translation>
    </message>
    <message>
        <source>this CPU does not have it</source>
        <translation>Diese CPU hat es nicht</translation>
    </message>
    <message>
        <source>this machine has no PMU &quot;%1&quot;</source>
        <translation>Dieser Rechner hat keine PMU „%1“</translation>
    </message>
    <message>
        <source>this machine has no hardware counters, as is usual in virtual machines</source>
        <translation>Dieser Rechner hat keine Hardware-Zähler, wie in virtuellen Maschinen üblich</translation>
    </message>
    <message>
        <source>this perf.data has no samples</source>
        <translation>Diese perf.data hat keine Samples</translation>
    </message>
    <message>
        <source>this perf.data has no samples before the damage: %1</source>
        <translation>Diese perf.data hat vor dem Schaden keine Samples: %1</translation>
    </message>
    <message>
        <source>this perf.data has no samples that can be read</source>
        <translation>Diese perf.data hat keine lesbaren Samples</translation>
    </message>
    <message>
        <source>too many files are open</source>
        <translation>Zu viele Dateien sind offen</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>type %1 config %2</source>
        <translation>Typ %1 config %2</translation>
    </message>
    <message>
        <source>was ended by signal %1 (%2)</source>
        <translation>wurde durch Signal %1 (%2) beendet</translation>
    </message>
    <message>
        <source>with %1 of the %2 counters of %3 withheld, the config does not fit, and sharing would take the withheld ones too</source>
        <translation>Wenn %1 der %2 Zähler von %3 zurückgehalten werden, passt die Konfiguration nicht, und Abwechseln würde auch die zurückgehaltenen belegen</translation>
    </message>
    <message>
        <source>%1. </source>
        <comment>ends a sentence</comment>
        <translation>%1. </translation>
    </message>
    <message>
        <source>Cannot read the group &quot;%1&quot;: it needs events in one pair of braces, as in {cycles,instructions}</source>
        <translation>Die Gruppe „%1“ ist nicht lesbar: Sie braucht Ereignisse in einem Paar geschweifter Klammern, wie in {cycles,instructions}</translation>
    </message>
    <message>
        <source>A BPF program traces the kernel, and its time could then not be sampled</source>
        <translation>Ein BPF-Programm verfolgt den Kernel, und seine Zeit ließe sich sonst nicht abtasten</translation>
    </message>
    <message>
        <source>Stacks are not copied beyond 64 KiB</source>
        <translation>Stapel werden nicht über 64 KiB hinaus kopiert</translation>
    </message>
    <message>
        <source>That needs Linux 6.1.36, or 6.3.10 or later</source>
        <translation>Das erfordert Linux 6.1.36 oder 6.3.10 oder neuer</translation>
    </message>
    <message>
        <source>The kernel refuses the BPF program for that: %1</source>
        <translation>Der Kernel lehnt das BPF-Programm dafür ab: %1</translation>
    </message>
</context>
<context>
    <name>FlameContent</name>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1 per millisecond</source>
        <translation>%1 je Millisekunde</translation>
    </message>
    <message>
        <source>%1 per 1,000</source>
        <translation>%1 je 1.000</translation>
    </message>
    <message>
        <source>%1 over %2</source>
        <translation>%1 über %2</translation>
    </message>
    <message>
        <source>All: %1</source>
        <translation>Alles: %1</translation>
    </message>
    <message>
        <source>What was counted, but that no sample covers: kernel mode without full access, threads shorter than the sampling period, or lost samples.</source>
        <translation>Was gezählt wurde, aber von keinem Sample erfasst ist: Kernelmodus ohne vollen Zugriff, Threads kürzer als die Abtastperiode oder verlorene Samples.</translation>
    </message>
    <message>
        <source>Filters have hidden every frame of these stacks.</source>
        <translation>Filter haben jeden Frame dieser Stapel ausgeblendet.</translation>
    </message>
    <message>
        <source>These stacks did not reach their root. The inspector says why.</source>
        <translation>Diese Stapel haben ihre Wurzel nicht erreicht. Der Inspektor nennt den Grund.</translation>
    </message>
    <message>
        <source>No stack was taken here. For a stack at every wait, choose the Scheduling preset.</source>
        <translation>Hier wurde kein Stapel genommen. Für einen Stapel bei jedem Warten wählen Sie die Vorgabe Scheduling.</translation>
    </message>
    <message>
        <source>About %1, from %2</source>
        <translation>Etwa %1, ab %2</translation>
    </message>
    <message>
        <source>within noise</source>
        <translation>im Rauschen</translation>
    </message>
    <message>
        <source>Total: from %1 to %2, %3</source>
        <translation>Gesamt: von %1 auf %2, %3</translation>
    </message>
    <message>
        <source>Self: from %1 to %2, %3</source>
        <translation>Eigen: von %1 auf %2, %3</translation>
    </message>
    <message>
        <source>Total: %1</source>
        <translation>Gesamt: %1</translation>
    </message>
    <message>
        <source>Self: %1</source>
        <translation>Eigen: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Inlined into its caller</source>
        <translation>Inline im Aufrufer</translation>
    </message>
    <message>
        <source>%1 (inlined)</source>
        <translation>%1 (inline)</translation>
    </message>
    <message>
        <source>more</source>
        <translation>mehr</translation>
    </message>
    <message>
        <source>less</source>
        <translation>weniger</translation>
    </message>
    <message>
        <source>≤ %1</source>
        <translation>≤ %1</translation>
    </message>
    <message>
        <source>≥ %1 %2</source>
        <translation>≥ %1 %2</translation>
    </message>
    <message>
        <source>program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>JIT</source>
        <translation>JIT</translation>
    </message>
    <message>
        <source>inlined</source>
        <translation>inline</translation>
    </message>
    <message>
        <source>Waiting for the first samples…</source>
        <translation>Warten auf die ersten Samples …</translation>
    </message>
    <message>
        <source>No waits here. Widen the selection, or show more causes.</source>
        <translation>Hier wurde nicht gewartet. Erweitern Sie die Auswahl, oder zeigen Sie mehr Ursachen.</translation>
    </message>
    <message>
        <source>This session only counts. For call stacks, choose an event to sample under Counters.</source>
        <translation>Diese Sitzung zählt nur. Für Aufrufstapel wählen Sie unter Zähler ein Ereignis zum Abtasten.</translation>
    </message>
    <message>
        <source>No samples in this selection. Widen it, or remove a filter above.</source>
        <translation>Keine Samples in dieser Auswahl. Erweitern Sie sie, oder entfernen Sie oben einen Filter.</translation>
    </message>
    <message>
        <source>No samples yet. They come when the target runs.</source>
        <translation>Noch keine Samples. Sie kommen, wenn das Ziel läuft.</translation>
    </message>
    <message>
        <source>No samples: the target was idle, or ended too soon. Record for longer, or at a higher frequency.</source>
        <translation>Keine Samples: Das Ziel war untätig oder endete zu früh. Zeichnen Sie länger oder mit höherer Frequenz auf.</translation>
    </message>
</context>
<context>
    <name>Format</name>
    <message>
        <source>k</source>
        <translation>k</translation>
    </message>
    <message>
        <source>M</source>
        <translation>M</translation>
    </message>
    <message>
        <source>G</source>
        <translation>G</translation>
    </message>
    <message>
        <source>T</source>
        <translation>T</translation>
    </message>
    <message>
        <source>P</source>
        <translation>P</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>ns</source>
        <translation>ns</translation>
    </message>
    <message>
        <source>µs</source>
        <translation>µs</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>&lt; %1</source>
        <translation>&lt; %1</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>same</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>entfallen</translation>
    </message>
    <message>
        <source>×%1</source>
        <translation>×%1</translation>
    </message>
    <message>
        <source>+%1</source>
        <translation>+%1</translation>
    </message>
    <message>
        <source>−%1</source>
        <translation>−%1</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Runnable</source>
        <translation>Lauffähig</translation>
    </message>
    <message>
        <source>Sleeping</source>
        <translation>Schläft</translation>
    </message>
    <message>
        <source>On a lock</source>
        <translation>An einer Sperre</translation>
    </message>
    <message>
        <source>On I/O</source>
        <translation>Ein-/Ausgabe</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
</context>
<context>
    <name>FunctionMenu</name>
    <message>
        <source>Focus on %1</source>
        <translation>Auf %1 fokussieren</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>%1 ausblenden</translation>
    </message>
    <message>
        <source>Drop stacks with %1</source>
        <translation>Stapel mit %1 verwerfen</translation>
    </message>
    <message>
        <source>Collapse recursion</source>
        <translation>Rekursion zusammenfassen</translation>
    </message>
    <message>
        <source>Collapse %1</source>
        <translation>%1 zusammenfassen</translation>
    </message>
    <message>
        <source>Only my code</source>
        <translation>Nur mein Code</translation>
    </message>
    <message>
        <source>Show source and assembly</source>
        <translation>Quelltext und Assembler zeigen</translation>
    </message>
    <message>
        <source>Show callers and callees</source>
        <translation>Aufrufer und Aufgerufene zeigen</translation>
    </message>
    <message>
        <source>Copy name</source>
        <translation>Namen kopieren</translation>
    </message>
</context>
<context>
    <name>Measure</name>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>≥ %1</source>
        <translation>≥ %1</translation>
    </message>
    <message>
        <source>≈ %1</source>
        <translation>≈ %1</translation>
    </message>
    <message>
        <source>ns</source>
        <translation>ns</translation>
    </message>
    <message>
        <source>An estimate: it took turns with other counters and ran for %1 of the time.</source>
        <translation>Eine Schätzung: Er wechselte sich mit anderen Zählern ab und lief %1 der Zeit.</translation>
    </message>
    <message>
        <source>An estimate: the selection begins or ends between two readings of the counter.</source>
        <translation>Eine Schätzung: Die Auswahl beginnt oder endet zwischen zwei Ablesungen des Zählers.</translation>
    </message>
    <message>
        <source>At least this much: some threads were not followed from their start.</source>
        <translation>Mindestens so viel: Einige Threads wurden nicht von Anfang an verfolgt.</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>nicht gemessen</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>kB</source>
        <translation>kB</translation>
    </message>
    <message>
        <source>MB</source>
        <translation>MB</translation>
    </message>
    <message>
        <source>GB</source>
        <translation>GB</translation>
    </message>
    <message>
        <source>TB</source>
        <translation>TB</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>Resident memory</source>
        <translation>Residenter Speicher</translation>
    </message>
    <message>
        <source>at the selection&apos;s end</source>
        <translation>am Ende der Auswahl</translation>
    </message>
    <message>
        <source>Run-queue wait</source>
        <translation>Warten auf eine CPU</translation>
    </message>
</context>
<context>
    <name>MomentRows</name>
    <message>
        <source>Thread</source>
        <translation>Thread</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>Prozess</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Work label</source>
        <translation>Arbeitslabel</translation>
    </message>
    <message>
        <source>%1, number %2</source>
        <translation>%1, Nummer %2</translation>
    </message>
    <message>
        <source>Not polled</source>
        <translation>Nicht abgefragt</translation>
    </message>
    <message>
        <source>Tick scheduling, snapshot or memory in an action, under Counters.</source>
        <translation>Wählen Sie unter Zähler in einer Aktion Scheduling, Momentaufnahme oder Speicher.</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>für %1</translation>
    </message>
    <message>
        <source>Runnable at</source>
        <translation>Lauffähig ab</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>Wake-ups are recorded when every wait is, with full access.</source>
        <translation>Weckvorgänge werden mit vollem Zugriff aufgezeichnet, wenn jedes Warten es wird.</translation>
    </message>
    <message>
        <source>In</source>
        <translation>In</translation>
    </message>
    <message>
        <source>Ended by</source>
        <translation>Beendet von</translation>
    </message>
    <message>
        <source>Held by</source>
        <translation>Gehalten von</translation>
    </message>
    <message>
        <source>an interrupt</source>
        <translation>einem Interrupt</translation>
    </message>
    <message>
        <source>It was in</source>
        <translation>Er war in</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Sample</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Stapel</translation>
    </message>
    <message>
        <source>Cut: deeper than the kernel&apos;s copy</source>
        <translation>Abgeschnitten: tiefer als die Kopie des Kernels</translation>
    </message>
    <message>
        <source>Cut: no unwind data</source>
        <translation>Abgeschnitten: keine Unwind-Daten</translation>
    </message>
    <message>
        <source>Dropped to keep pace</source>
        <translation>Verworfen, um Schritt zu halten</translation>
    </message>
    <message>
        <source>Completed by frame pointers</source>
        <translation>Durch Frame-Zeiger vervollständigt</translation>
    </message>
    <message>
        <source>Completed from memory that stood still</source>
        <translation>Aus unverändertem Speicher vervollständigt</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Kernel, on CPU %1</source>
        <translation>Kernel, auf CPU %1</translation>
    </message>
    <message>
        <source>User, on CPU %1</source>
        <translation>Benutzer, auf CPU %1</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periode</translation>
    </message>
    <message>
        <source>%1 since the last</source>
        <translation>%1 seit dem letzten</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>as read at %1</source>
        <translation>abgelesen bei %1</translation>
    </message>
    <message>
        <source>%1; its CPU %2</source>
        <translation>%1; seine CPU %2</translation>
    </message>
    <message>
        <source>User time</source>
        <translation>Benutzerzeit</translation>
    </message>
    <message>
        <source>System time</source>
        <translation>Systemzeit</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Strategie</translation>
    </message>
    <message>
        <source>Base priority</source>
        <translation>Basispriorität</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>Nice</source>
        <translation>Nice-Wert</translation>
    </message>
    <message>
        <source>Least utilisation</source>
        <translation>Mindestauslastung</translation>
    </message>
    <message>
        <source>Most utilisation</source>
        <translation>Höchstauslastung</translation>
    </message>
    <message>
        <source>Deadline runtime</source>
        <translation>Deadline-Laufzeit</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>Deadline</translation>
    </message>
    <message>
        <source>Deadline period</source>
        <translation>Deadline-Periode</translation>
    </message>
    <message>
        <source>Timer slack</source>
        <translation>Timer-Spielraum</translation>
    </message>
    <message>
        <source>Run-queue wait</source>
        <translation>Warten auf eine CPU</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>Eingefroren</translation>
    </message>
    <message>
        <source>I/O class</source>
        <translation>E/A-Klasse</translation>
    </message>
    <message>
        <source>I/O level</source>
        <translation>E/A-Stufe</translation>
    </message>
    <message>
        <source>Resident</source>
        <translation>Resident</translation>
    </message>
    <message>
        <source>Anonymous</source>
        <translation>Anonym</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Ausgelagert</translation>
    </message>
    <message>
        <source>Minor faults</source>
        <translation>Leichte Seitenfehler</translation>
    </message>
    <message>
        <source>Major faults</source>
        <translation>Schwere Seitenfehler</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>normal</translation>
    </message>
    <message>
        <source>FIFO</source>
        <translation>FIFO</translation>
    </message>
    <message>
        <source>round robin</source>
        <translation>Round Robin</translation>
    </message>
    <message>
        <source>batch</source>
        <translation>Batch</translation>
    </message>
    <message>
        <source>4</source>
        <translation>4</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>Leerlauf</translation>
    </message>
    <message>
        <source>deadline</source>
        <translation>Deadline</translation>
    </message>
    <message>
        <source>follows nice</source>
        <translation>folgt dem Nice-Wert</translation>
    </message>
    <message>
        <source>real time</source>
        <translation>Echtzeit</translation>
    </message>
    <message>
        <source>best effort</source>
        <translation>Best Effort</translation>
    </message>
    <message>
        <source>Polled</source>
        <translation>Abgefragt</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>bei %1</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
</context>
<context>
    <name>RemoteHost</name>
    <message>
        <source>ssh cannot be started. Install openssh-client.</source>
        <translation>ssh lässt sich nicht starten. Installieren Sie openssh-client.</translation>
    </message>
    <message>
        <source>The connection has ended.</source>
        <translation>Die Verbindung wurde beendet.</translation>
    </message>
    <message>
        <source>%1 was not found there. Install it, or give its path.</source>
        <translation>%1 wurde dort nicht gefunden. Installieren Sie es, oder geben Sie den Pfad an.</translation>
    </message>
    <message>
        <source>It gave no answer.</source>
        <translation>Es kam keine Antwort.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>ctop::ui::ActionDialog</name>
    <message>
        <source>Action on %1</source>
        <translation>Aktion für %1</translation>
    </message>
    <message>
        <source>A name for its samples</source>
        <translation>Ein Name für ihre Samples</translation>
    </message>
    <message>
        <source>All, or a PID or a name such as redis*</source>
        <translation>Alle, eine PID oder ein Name wie redis*</translation>
    </message>
    <message>
        <source>From unwind tables</source>
        <translation>Aus Unwind-Tabellen</translation>
    </message>
    <message>
        <source>From frame pointers</source>
        <translation>Aus Frame-Zeigern</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Kernel stack</source>
        <translation>Kernel-Stapel</translation>
    </message>
    <message>
        <source>Counters at that instant, for metrics by function</source>
        <translation>Zähler in diesem Augenblick, für Metriken je Funktion</translation>
    </message>
    <message>
        <source>Scheduling: times, state, policy, priorities, hints</source>
        <translation>Scheduling: Zeiten, Zustand, Strategie, Prioritäten, Hinweise</translation>
    </message>
    <message>
        <source>Snapshot: run-queue wait, stopped or frozen, I/O class</source>
        <translation>Momentaufnahme: Warten auf eine CPU, gestoppt oder eingefroren, E/A-Klasse</translation>
    </message>
    <message>
        <source>Memory: resident, anonymous, file, swap, faults</source>
        <translation>Speicher: resident, anonym, Datei, ausgelagert, Seitenfehler</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weitermachen</translation>
    </message>
    <message>
        <source>Switch itself off after</source>
        <translation>Sich abschalten nach</translation>
    </message>
    <message>
        <source>Stop the recording after</source>
        <translation>Aufzeichnung beenden nach</translation>
    </message>
    <message>
        <source> samples</source>
        <translation> Samples</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Kennung</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>Prozess</translation>
    </message>
    <message>
        <source>User stack</source>
        <translation>Benutzerstapel</translation>
    </message>
    <message>
        <source>Also record</source>
        <translation>Außerdem</translation>
    </message>
    <message>
        <source>Scheduling, snapshot and memory are polled about ten times a second. Every sample has its thread, mode and work label.</source>
        <translation>Scheduling, Momentaufnahme und Speicher werden etwa zehnmal je Sekunde abgefragt. Jedes Sample hat Thread, Modus und Arbeitslabel.</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Dann</translation>
    </message>
    <message>
        <source>User stack beyond 64 KiB, with full access</source>
        <translation>Benutzerstapel über 64 KiB hinaus, mit vollem Zugriff</translation>
    </message>
</context>
<context>
    <name>ctop::ui::AnalysisTabs</name>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Flame</source>
        <translation>Flamme</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Funktionen</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>Module</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Erklären</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Give this page the whole window (Ctrl+E)</source>
        <translation>Dieser Seite das ganze Fenster geben (Strg+E)</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>What you write here is saved with the session, as are the selection and the filters.</source>
        <translation>Was Sie hier schreiben, wird mit der Sitzung gespeichert, ebenso die Auswahl und die Filter.</translation>
    </message>
</context>
<context>
    <name>ctop::ui::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>ctop::ui::CatalogueBrowser</name>
    <message>
        <source>Search events, or type a spec</source>
        <translation>Ereignisse suchen oder eingeben</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>Dieser Rechner</translation>
    </message>
    <message>
        <source>Browse another CPU model&apos;s events, to prepare a config for another machine</source>
        <translation>Ereignisse eines anderen CPU-Modells durchsehen, um eine Konfiguration für einen anderen Rechner vorzubereiten</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Asking the kernel what it can count…</source>
        <translation>Der Kernel wird gefragt, was er zählen kann …</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>Alle Klassen</translation>
    </message>
    <message>
        <source>No event matches. Add takes what you typed as a spec.</source>
        <translation>Kein Ereignis passt. Hinzufügen übernimmt Ihre Eingabe als Ereignisangabe.</translation>
    </message>
    <message>
        <source>Not available here. %1
%2</source>
        <translation>Hier nicht verfügbar. %1
%2</translation>
    </message>
</context>
<context>
    <name>ctop::ui::ComparePage</name>
    <message>
        <source>Per second</source>
        <translation>Je Sekunde</translation>
    </message>
    <message>
        <source>Self cost or counter</source>
        <translation>Eigenkosten oder Zähler</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Changes since the baseline</source>
        <translation>Änderungen gegenüber der Referenz</translation>
    </message>
    <message>
        <source>Compare rates, for recordings or ranges that differ in length</source>
        <translation>Raten vergleichen, für verschieden lange Aufzeichnungen oder Zeiträume</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>A saved session…</source>
        <translation>Eine gespeicherte Sitzung …</translation>
    </message>
    <message>
        <source>The selected time</source>
        <translation>Die gewählte Zeit</translation>
    </message>
    <message>
        <source>The selected time (drag over the plots first)</source>
        <translation>Die gewählte Zeit (zuerst über die Diagramme ziehen)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Choose the session to compare with</source>
        <translation>Sitzung zum Vergleichen wählen</translation>
    </message>
    <message>
        <source>Sessions (*.ctop);;All files (*)</source>
        <translation>Sitzungen (*.ctop);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>this recording</source>
        <translation>diese Aufzeichnung</translation>
    </message>
    <message>
        <source>Opening the baseline… To cancel, choose None under Baseline.</source>
        <translation>Die Referenz wird geöffnet … Zum Abbrechen wählen Sie unter Referenz Keine.</translation>
    </message>
    <message>
        <source>Before: %1. After: %2.</source>
        <translation>Vorher: %1. Nachher: %2.</translation>
    </message>
    <message>
        <source>Before/s</source>
        <translation>Vorher/s</translation>
    </message>
    <message>
        <source>After/s</source>
        <translation>Nachher/s</translation>
    </message>
    <message>
        <source>Choose Run again to compare two runs. Or, under Baseline, choose a saved session or a range of this one.</source>
        <translation>Wählen Sie Wiederholen, um zwei Läufe zu vergleichen. Oder wählen Sie unter Referenz eine gespeicherte Sitzung oder einen Zeitraum aus dieser.</translation>
    </message>
    <message>
        <source>Beyond noise</source>
        <translation>Über dem Rauschen</translation>
    </message>
    <message>
        <source>%1, which is within noise</source>
        <translation>%1, was im Rauschen liegt</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>(%1)</translation>
    </message>
    <message>
        <source>noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>All stacks</source>
        <translation>Alle Stapel</translation>
    </message>
    <message>
        <source>It could not be counted.</source>
        <translation>Es ließ sich nicht zählen.</translation>
    </message>
</context>
<context>
    <name>ctop::ui::ConfigDialog</name>
    <message>
        <source>Add counters to the recording</source>
        <translation>Zähler zur Aufzeichnung hinzufügen</translation>
    </message>
    <message>
        <source>Counters on %1</source>
        <translation>Zähler auf %1</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Ausgehen von</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Configs (*.json)</source>
        <translation>Konfigurationen (*.json)</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>Laden …</translation>
    </message>
    <message>
        <source>Load a config</source>
        <translation>Konfiguration laden</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern …</translation>
    </message>
    <message>
        <source>Save the config</source>
        <translation>Konfiguration speichern</translation>
    </message>
    <message>
        <source>Copy as command</source>
        <translation>Als Befehl kopieren</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Kopiert: %1</translation>
    </message>
    <message>
        <source>Add to recording</source>
        <translation>Zur Aufzeichnung hinzufügen</translation>
    </message>
    <message>
        <source>Use for next recording</source>
        <translation>Für die nächste Aufzeichnung</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Saved to %1.</source>
        <translation>In %1 gespeichert.</translation>
    </message>
    <message>
        <source>Add an event first.</source>
        <translation>Fügen Sie zuerst ein Ereignis hinzu.</translation>
    </message>
    <message>
        <source>The plan above says what stands in the way.</source>
        <translation>Der Plan oben sagt, was im Weg steht.</translation>
    </message>
</context>
<context>
    <name>ctop::ui::ConfigEditor</name>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messung</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Metrik</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wenn</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Dann</translation>
    </message>
    <message>
        <source>Take a stack at every wait, and note who ends it</source>
        <translation>Bei jedem Warten einen Stapel nehmen und festhalten, wer es beendet</translation>
    </message>
    <message>
        <source>Give each thread counters of its own</source>
        <translation>Jedem Thread eigene Zähler geben</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>Metriken</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>No metrics yet. A metric is a formula over counters, such as instructions / cycles.</source>
        <translation>Noch keine Metriken. Eine Metrik ist eine Formel über Zähler, etwa instructions / cycles.</translation>
    </message>
    <message>
        <source>No rules yet. A rule adds a marker, starts sampling or stops when a counter or metric passes a value.</source>
        <translation>Noch keine Regeln. Eine Regel setzt eine Marke, beginnt das Abtasten oder stoppt, wenn ein Zähler oder eine Metrik einen Wert passiert.</translation>
    </message>
    <message>
        <source>No counters yet. Add events from the list on the left.</source>
        <translation>Noch keine Zähler. Fügen Sie Ereignisse aus der Liste links hinzu.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen …</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten …</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Read counters every</source>
        <translation>Zähler ablesen alle</translation>
    </message>
    <message>
        <source>Slots to withhold</source>
        <translation>Plätze zurückhalten</translation>
    </message>
    <message>
        <source>Hardware counters of each CPU that are left to other tools</source>
        <translation>Hardware-Zähler jeder CPU, die anderen Werkzeugen bleiben</translation>
    </message>
    <message>
        <source>This takes a second slot for each hardware event. Without it, threads born during the recording get their counts when they exit.</source>
        <translation>Das braucht je Hardware-Ereignis einen zweiten Platz. Ohne das erhalten während der Aufzeichnung entstandene Threads ihre Werte an ihrem Ende.</translation>
    </message>
    <message>
        <source>This costs the target a few microseconds at each context switch. Without it, only long waits get a stack.</source>
        <translation>Das kostet das Ziel bei jedem Kontextwechsel einige Mikrosekunden. Ohne das erhalten nur lange Wartezeiten einen Stapel.</translation>
    </message>
    <message>
        <source>%1 rises above %2</source>
        <translation>%1 steigt über %2</translation>
    </message>
    <message>
        <source>%1 falls below %2</source>
        <translation>%1 fällt unter %2</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
    <message>
        <source>Cannot be scheduled</source>
        <translation>Nicht einplanbar</translation>
    </message>
    <message>
        <source>Multiplexed, %1</source>
        <translation>Im Wechsel, %1</translation>
    </message>
    <message>
        <source>Fits, user only</source>
        <translation>Passt, nur Benutzer</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>Passt</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Zählen</translation>
    </message>
    <message>
        <source>Sample every %1</source>
        <translation>Alle %1 abtasten</translation>
    </message>
    <message>
        <source>Sample at %1 Hz</source>
        <translation>Mit %1 Hz abtasten</translation>
    </message>
    <message>
        <source>%1, as %2</source>
        <translation>%1, als %2</translation>
    </message>
    <message>
        <source>Parts of the config</source>
        <translation>Teile der Konfiguration</translation>
    </message>
</context>
<context>
    <name>ctop::ui::ContextTabs</name>
    <message>
        <source>Hot path, leaf first</source>
        <translation>Heißer Pfad, Blatt zuerst</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Thread and place</source>
        <translation>Thread und Ort</translation>
    </message>
    <message>
        <source>Waited</source>
        <translation>Gewartet</translation>
    </message>
    <message>
        <source>Work label</source>
        <translation>Arbeitslabel</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Marke</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Bei</translation>
    </message>
    <message>
        <source>Details of the selection</source>
        <translation>Einzelheiten der Auswahl</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Stapel</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Marken</translation>
    </message>
    <message>
        <source>Moment</source>
        <translation>Moment</translation>
    </message>
    <message>
        <source>No samples here.</source>
        <translation>Hier gibt es keine Samples.</translation>
    </message>
    <message>
        <source>No waits here.</source>
        <translation>Hier wurde nicht gewartet.</translation>
    </message>
    <message>
        <source>No markers here.</source>
        <translation>Hier gibt es keine Marken.</translation>
    </message>
    <message>
        <source>Click a thread&apos;s lane to see its sample, wait, scheduling and memory at that moment.</source>
        <translation>Klicken Sie auf die Spur eines Threads, um Sample, Warten, Scheduling und Speicher in jenem Moment zu sehen.</translation>
    </message>
    <message>
        <source>%1: %2 in %3, %4 times
Click to see the longest.</source>
        <translation>%1: %2 in %3, %4-mal
Klicken zeigt das längste.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>No label</source>
        <translation>Kein Label</translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation>%1, für %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>ctop::ui::CostView</name>
    <message>
        <source>Copy rows</source>
        <translation>Zeilen kopieren</translation>
    </message>
    <message>
        <source>%1
%2</source>
        <translation>%1
%2</translation>
    </message>
    <message>
        <source>Self</source>
        <translation>Eigen</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
</context>
<context>
    <name>ctop::ui::CounterList</name>
    <message>
        <source>Counters</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>scheduled %1</source>
        <translation>eingeplant %1</translation>
    </message>
    <message>
        <source>%1 of a CPU</source>
        <translation>%1 einer CPU</translation>
    </message>
    <message>
        <source>user only</source>
        <translation>nur Benutzer</translation>
    </message>
    <message>
        <source> · </source>
        <translation> · </translation>
    </message>
</context>
<context>
    <name>ctop::ui::Document</name>
    <message>
        <source>%1 cannot be written, so this recording will not survive a crash.</source>
        <translation>%1 ist nicht beschreibbar; diese Aufzeichnung übersteht daher keinen Absturz.</translation>
    </message>
    <message>
        <source>Nothing arrived.</source>
        <translation>Es ist nichts angekommen.</translation>
    </message>
    <message>
        <source>%1 All that was recorded is still here, and can be saved elsewhere.</source>
        <translation>%1 Alles Aufgezeichnete ist noch da und lässt sich anderswo speichern.</translation>
    </message>
</context>
<context>
    <name>ctop::ui::EventForm</name>
    <message>
        <source>User</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Fixiert</translation>
    </message>
    <message>
        <source>Exclusive</source>
        <translation>Exklusiv</translation>
    </message>
    <message>
        <source>Action…</source>
        <translation>Aktion …</translation>
    </message>
    <message>
        <source>Its tag, process filter and what each sample records</source>
        <translation>Kennung, Prozessfilter und was jedes Sample festhält</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Zählen</translation>
    </message>
    <message>
        <source>Sample by period</source>
        <translation>Nach Periode abtasten</translation>
    </message>
    <message>
        <source>Sample by frequency</source>
        <translation>Nach Frequenz abtasten</translation>
    </message>
    <message>
        <source>Any skid</source>
        <translation>Beliebiger Versatz</translation>
    </message>
    <message>
        <source>Constant skid</source>
        <translation>Fester Versatz</translation>
    </message>
    <message>
        <source>No skid if possible</source>
        <translation>Möglichst kein Versatz</translation>
    </message>
    <message>
        <source>No skid</source>
        <translation>Kein Versatz</translation>
    </message>
    <message>
        <source>How near to the event a sample&apos;s address must be</source>
        <translation>Wie nah die Adresse eines Samples am Ereignis liegen muss</translation>
    </message>
    <message>
        <source>No group</source>
        <translation>Keine Gruppe</translation>
    </message>
    <message>
        <source>Group </source>
        <translation>Gruppe </translation>
    </message>
    <message>
        <source>Counters of one group take their turns together, so their ratios hold</source>
        <translation>Zähler einer Gruppe kommen gemeinsam an die Reihe, sodass ihre Verhältnisse stimmen</translation>
    </message>
    <message>
        <source>Keeps its hardware counter while others take turns</source>
        <translation>Behält seinen Hardware-Zähler, während andere sich abwechseln</translation>
    </message>
    <message>
        <source>Runs only while nothing else is on its PMU</source>
        <translation>Läuft nur, solange nichts anderes auf seiner PMU ist</translation>
    </message>
    <message>
        <source>Spec</source>
        <translation>Angabe</translation>
    </message>
    <message>
        <source>Raw code</source>
        <translation>Rohcode</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messung</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Modi</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Einplanung</translation>
    </message>
    <message>
        <source>No event of this class has that code.</source>
        <translation>Kein Ereignis dieser Klasse hat diesen Code.</translation>
    </message>
    <message>
        <source>Write it in hexadecimal, such as 0x1c2.</source>
        <translation>Schreiben Sie ihn hexadezimal, etwa 0x1c2.</translation>
    </message>
    <message>
        <source>The kernel numbers tracepoints anew at every boot, so they go by name.</source>
        <translation>Der Kernel nummeriert Tracepoints bei jedem Start neu, daher gelten ihre Namen.</translation>
    </message>
    <message>
        <source>Events between samples; nanoseconds for a clock</source>
        <translation>Ereignisse zwischen Samples; bei einer Uhr Nanosekunden</translation>
    </message>
    <message>
        <source>Samples a second</source>
        <translation>Samples je Sekunde</translation>
    </message>
</context>
<context>
    <name>ctop::ui::ExplainPage</name>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>What differs</source>
        <translation>Was abweicht</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Hier</translation>
    </message>
    <message>
        <source>Elsewhere</source>
        <translation>Sonst</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>What sets the selected time apart</source>
        <translation>Was die gewählte Zeit abhebt</translation>
    </message>
    <message>
        <source>Double-click to break it down in the inspector.</source>
        <translation>Doppelklicken schlüsselt ihn im Inspektor auf.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Double-click to see this thread alone.</source>
        <translation>Doppelklicken zeigt diesen Thread allein.</translation>
    </message>
    <message>
        <source>%1 under %2</source>
        <translation>%1 unter %2</translation>
    </message>
    <message>
        <source>
Double-click for the source.</source>
        <translation>
Doppelklicken zeigt den Quelltext.</translation>
    </message>
    <message>
        <source>Nothing here differs from the rest of the recording by more than chance.</source>
        <translation>Nichts weicht hier mehr als zufällig vom Rest der Aufzeichnung ab.</translation>
    </message>
    <message>
        <source>Drag over a spike in the plots to see which threads, counters and stacks set it apart.</source>
        <translation>Ziehen Sie in den Diagrammen über eine Spitze, um zu sehen, welche Threads, Zähler und Stapel sie abheben.</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>Thread</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Stapel</translation>
    </message>
    <message>
        <source>Of one CPU</source>
        <translation>Von einer CPU</translation>
    </message>
    <message>
        <source>The difference, as a share of the whole counter or cost where that is higher</source>
        <translation>Die Differenz als Anteil am ganzen Zähler oder an den Kosten, dort wo diese höher sind</translation>
    </message>
</context>
<context>
    <name>ctop::ui::ExportMenu</name>
    <message>
        <source>Export the selection</source>
        <translation>Auswahl exportieren</translation>
    </message>
    <message>
        <source>As a session…</source>
        <translation>Als Sitzung …</translation>
    </message>
    <message>
        <source>Interactive flame graph (SVG)…</source>
        <translation>Interaktives Flammendiagramm (SVG) …</translation>
    </message>
    <message>
        <source>Folded stacks…</source>
        <translation>Gefaltete Stapel …</translation>
    </message>
    <message>
        <source>For pprof…</source>
        <translation>Für pprof …</translation>
    </message>
    <message>
        <source>For the Firefox Profiler…</source>
        <translation>Für den Firefox Profiler …</translation>
    </message>
    <message>
        <source>Counters as CSV…</source>
        <translation>Zähler als CSV …</translation>
    </message>
    <message>
        <source>Counters as JSON…</source>
        <translation>Zähler als JSON …</translation>
    </message>
    <message>
        <source>Plots as PNG…</source>
        <translation>Diagramme als PNG …</translation>
    </message>
    <message>
        <source>Plots as PDF…</source>
        <translation>Diagramme als PDF …</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>%1 wird geschrieben …</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Nach %1 exportiert.</translation>
    </message>
</context>
<context>
    <name>ctop::ui::FilterBar</name>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>%1 threads</source>
        <translation>%1 Threads</translation>
    </message>
    <message>
        <source>CPU %1</source>
        <translation>CPU %1</translation>
    </message>
    <message>
        <source>Work labels: %1</source>
        <translation>Arbeitslabels: %1</translation>
    </message>
    <message>
        <source>Kernel mode</source>
        <translation>Kernelmodus</translation>
    </message>
    <message>
        <source>User mode</source>
        <translation>Benutzermodus</translation>
    </message>
    <message>
        <source>%1  ×</source>
        <translation>%1  ×</translation>
    </message>
    <message>
        <source>%1
Click to remove this filter.</source>
        <translation>%1
Klicken entfernt diesen Filter.</translation>
    </message>
    <message>
        <source>Only samples in kernel mode</source>
        <translation>Nur Samples im Kernelmodus</translation>
    </message>
    <message>
        <source>Only samples in user mode</source>
        <translation>Nur Samples im Benutzermodus</translation>
    </message>
    <message>
        <source>Right-click a function to focus on it, hide or drop it</source>
        <translation>Rechtsklick auf eine Funktion fokussiert, verbirgt oder verwirft sie</translation>
    </message>
    <message>
        <source>Remove: %1</source>
        <translation>Entfernen: %1</translation>
    </message>
    <message>
        <source>Remove all</source>
        <translation>Alle entfernen</translation>
    </message>
    <message>
        <source>Undo	Ctrl+Z</source>
        <translation>Rückgängig	Strg+Z</translation>
    </message>
    <message>
        <source>Redo	Ctrl+Shift+Z</source>
        <translation>Wiederherstellen	Strg+Umschalt+Z</translation>
    </message>
</context>
<context>
    <name>ctop::ui::FlameTools</name>
    <message>
        <source>Back to the zoom before (Alt+Left)</source>
        <translation>Zurück zum vorigen Ausschnitt (Alt+Links)</translation>
    </message>
    <message>
        <source>Forward to the next zoom (Alt+Right)</source>
        <translation>Vor zum nächsten Ausschnitt (Alt+Rechts)</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>No groups</source>
        <translation>Keine Gruppen</translation>
    </message>
    <message>
        <source>Group by process</source>
        <translation>Nach Prozess gruppieren</translation>
    </message>
    <message>
        <source>Group by thread</source>
        <translation>Nach Thread gruppieren</translation>
    </message>
    <message>
        <source>Group by CPU</source>
        <translation>Nach CPU gruppieren</translation>
    </message>
    <message>
        <source>Group by work label</source>
        <translation>Nach Arbeitslabel gruppieren</translation>
    </message>
    <message>
        <source>Callers first</source>
        <translation>Aufrufer zuerst</translation>
    </message>
    <message>
        <source>Inverted: from the leaves to their callers</source>
        <translation>Umgekehrt: von den Blättern zu ihren Aufrufern</translation>
    </message>
    <message>
        <source>In order of time, for one thread</source>
        <translation>In zeitlicher Folge, für einen Thread</translation>
    </message>
    <message>
        <source>Flame: grows upwards</source>
        <translation>Flamme: wächst nach oben</translation>
    </message>
    <message>
        <source>Icicle: grows downwards</source>
        <translation>Eiszapfen: wächst nach unten</translation>
    </message>
    <message>
        <source>Colour by kind of code</source>
        <translation>Nach Art des Codes färben</translation>
    </message>
    <message>
        <source>Colour by module</source>
        <translation>Nach Modul färben</translation>
    </message>
    <message>
        <source>Colour by %1</source>
        <translation>Nach %1 färben</translation>
    </message>
    <message>
        <source>Colour by a metric: sample a second event, or let samples hold counters</source>
        <translation>Nach einer Metrik färben: ein zweites Ereignis abtasten oder Samples Zähler mitgeben</translation>
    </message>
    <message>
        <source>Save as image…</source>
        <translation>Als Bild speichern …</translation>
    </message>
</context>
<context>
    <name>ctop::ui::FlameView</name>
    <message>
        <source>Flame view</source>
        <translation>Flammenansicht</translation>
    </message>
    <message>
        <source>Arrow keys move from frame to frame. The Tree page has the same as a table.</source>
        <translation>Die Pfeiltasten gehen von Frame zu Frame. Die Seite Baum zeigt dasselbe als Tabelle.</translation>
    </message>
    <message>
        <source>Save the flame view</source>
        <translation>Flammenansicht speichern</translation>
    </message>
    <message>
        <source>Images (*.png)</source>
        <translation>Bilder (*.png)</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>Copy stack</source>
        <translation>Stapel kopieren</translation>
    </message>
    <message>
        <source>Save as image…</source>
        <translation>Als Bild speichern …</translation>
    </message>
</context>
<context>
    <name>ctop::ui::FunctionsPage</name>
    <message>
        <source>Functions</source>
        <translation>Funktionen</translation>
    </message>
    <message>
        <source>No functions here.</source>
        <translation>Hier gibt es keine Funktionen.</translation>
    </message>
    <message>
        <source>No callers.</source>
        <translation>Keine Aufrufer.</translation>
    </message>
    <message>
        <source>It calls nothing that has a cost.</source>
        <translation>Sie ruft nichts auf, was Kosten hat.</translation>
    </message>
    <message>
        <source>Double-click a function for its own callers and callees.</source>
        <translation>Doppelklicken Sie eine Funktion für ihre eigenen Aufrufer und Aufgerufenen.</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Source files</source>
        <translation>Quelldateien</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>No lines known</source>
        <translation>Keine Zeilen bekannt</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>Modul</translation>
    </message>
    <message>
        <source>Callers of %1</source>
        <translation>Aufrufer von %1</translation>
    </message>
    <message>
        <source>Called by %1</source>
        <translation>Aufgerufen von %1</translation>
    </message>
    <message>
        <source>Callers</source>
        <translation>Aufrufer</translation>
    </message>
    <message>
        <source>Callees</source>
        <translation>Aufgerufene</translation>
    </message>
</context>
<context>
    <name>ctop::ui::HelpDialog</name>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Zoom in or out</source>
        <translation>Vergrößern oder verkleinern</translation>
    </message>
    <message>
        <source>Start a selection, or move it</source>
        <translation>Eine Auswahl beginnen oder verschieben</translation>
    </message>
    <message>
        <source>Shorten or lengthen the selection</source>
        <translation>Die Auswahl kürzen oder verlängern</translation>
    </message>
    <message>
        <source>Clear the selection</source>
        <translation>Die Auswahl aufheben</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Spuren</translation>
    </message>
    <message>
        <source>Choose a lane, and inspect the middle of the selection</source>
        <translation>Eine Spur wählen und die Mitte der Auswahl untersuchen</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Go to the first page, up to the ninth</source>
        <translation>Zur ersten bis neunten Seite gehen</translation>
    </message>
    <message>
        <source>Give the page the whole window</source>
        <translation>Der Seite das ganze Fenster geben</translation>
    </message>
    <message>
        <source>Flame view</source>
        <translation>Flammenansicht</translation>
    </message>
    <message>
        <source>Move from frame to frame</source>
        <translation>Von Frame zu Frame gehen</translation>
    </message>
    <message>
        <source>Zoom to the frame, to its caller, or to all</source>
        <translation>Den Frame, seinen Aufrufer oder alles zeigen</translation>
    </message>
    <message>
        <source>Show the frame&apos;s source</source>
        <translation>Den Quelltext des Frames zeigen</translation>
    </message>
    <message>
        <source>Filter by the frame</source>
        <translation>Nach dem Frame filtern</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Sort by the next column, or the other way</source>
        <translation>Nach der nächsten Spalte oder andersherum sortieren</translation>
    </message>
    <message>
        <source>Open or copy the row</source>
        <translation>Die Zeile öffnen oder kopieren</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Wirkung</translation>
    </message>
</context>
<context>
    <name>ctop::ui::Inspector</name>
    <message>
        <source>Threads, processes or CPUs; select some to filter</source>
        <translation>Threads, Prozesse oder CPUs; zum Filtern einige auswählen</translation>
    </message>
    <message>
        <source>Nothing was counted here.</source>
        <translation>Hier wurde nichts gezählt.</translation>
    </message>
    <message>
        <source>Whole recording</source>
        <translation>Ganze Aufzeichnung</translation>
    </message>
    <message>
        <source>%1 · samples: %2</source>
        <translation>%1 · Samples: %2</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>Prozess</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>Thread</translation>
    </message>
    <message>
        <source>%1
Click to see it alone.</source>
        <translation>%1
Klicken zeigt ihn allein.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>Unattributed</source>
        <translation>Nicht zugeordnet</translation>
    </message>
    <message>
        <source>Counted in the total, but in no thread&apos;s own counter: mostly the first moments of new threads.</source>
        <translation>In der Summe gezählt, aber in keinem eigenen Zähler eines Threads: meist die ersten Augenblicke neuer Threads.</translation>
    </message>
    <message>
        <source>%1 samples were lost where the plots have a red mark. Sample at a lower rate.</source>
        <translation>An den roten Marken der Diagramme gingen %1 Samples verloren. Tasten Sie seltener ab.</translation>
    </message>
    <message>
        <source>%1 stacks were dropped to keep pace. Sample at a lower rate.</source>
        <translation>%1 Stapel wurden verworfen, um Schritt zu halten. Tasten Sie seltener ab.</translation>
    </message>
    <message>
        <source>%1 stacks are under [truncated]. Most end in %2, whose callers lie beyond the kernel&apos;s copy of the stack and did not stand still. With full access, a recording copies up to 1 MiB. Frame pointers help too.</source>
        <translation>%1 Stapel stehen unter [truncated]. Die meisten enden in %2, dessen Aufrufer jenseits der Stapelkopie des Kernels liegen und nicht stillstanden. Mit vollem Zugriff kopiert eine Aufzeichnung bis zu 1 MiB. Auch Frame-Zeiger helfen.</translation>
    </message>
    <message>
        <source>%1 stacks are under [truncated]. Most end in %2, which has no usable unwind data. Build it with unwind tables or frame pointers.</source>
        <translation>%1 Stapel stehen unter [truncated]. Die meisten enden in %2, das keine brauchbaren Unwind-Daten hat. Bauen Sie es mit Unwind-Tabellen oder Frame-Zeigern.</translation>
    </message>
    <message>
        <source>The kernel held back sampling %1 times, where the plots have an amber mark. Sample at a lower rate.</source>
        <translation>Der Kernel hat das Abtasten %1-mal gedrosselt, an den gelben Marken der Diagramme. Tasten Sie seltener ab.</translation>
    </message>
    <message>
        <source>A CPU was offline for %1 readings, where the plots have an amber mark.</source>
        <translation>Eine CPU war für %1 Ablesungen offline, an den gelben Marken der Diagramme.</translation>
    </message>
    <message>
        <source>At %1: %2</source>
        <translation>Bei %1: %2</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Samples</translation>
    </message>
</context>
<context>
    <name>ctop::ui::LaneView</name>
    <message>
        <source>States of the threads</source>
        <translation>Zustände der Threads</translation>
    </message>
    <message>
        <source>The inspector&apos;s Waits tab has them as a table.</source>
        <translation>Der Reiter Warten im Inspektor zeigt sie als Tabelle.</translation>
    </message>
    <message>
        <source>Running %1 of the time</source>
        <translation>Läuft %1 der Zeit</translation>
    </message>
    <message>
        <source>%1
%2
Click for details.</source>
        <translation>%1
%2
Klicken zeigt Einzelheiten.</translation>
    </message>
</context>
<context>
    <name>ctop::ui::LaunchDialog</name>
    <message>
        <source>A name in PATH, or a path</source>
        <translation>Ein Name im PATH oder ein Pfad</translation>
    </message>
    <message>
        <source>Quoted as in a shell</source>
        <translation>Mit Anführungszeichen wie in einer Shell</translation>
    </message>
    <message>
        <source>NAME=VALUE, one to a line, on top of the current environment</source>
        <translation>NAME=WERT, je Zeile eines, zusätzlich zur aktuellen Umgebung</translation>
    </message>
    <message>
        <source>Include child processes</source>
        <translation>Kindprozesse einschließen</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen …</translation>
    </message>
    <message>
        <source>Choose a program</source>
        <translation>Programm wählen</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>Ordner wählen</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>It runs as you, and is asked to end when the recording stops.</source>
        <translation>Es läuft unter Ihrem Benutzer und wird am Ende der Aufzeichnung zum Beenden aufgefordert.</translation>
    </message>
    <message>
        <source>Launch a program</source>
        <translation>Programm starten</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>The arguments have an open quote, or a character such as | or &gt; that needs a shell. Quote it, or launch sh -c.</source>
        <translation>Die Argumente enthalten ein offenes Anführungszeichen oder ein Zeichen wie | oder &gt;, das eine Shell braucht. Setzen Sie es in Anführungszeichen, oder starten Sie sh -c.</translation>
    </message>
    <message>
        <source>“%1” is not a setting. Write it as NAME=VALUE.</source>
        <translation>„%1“ ist keine Einstellung. Schreiben Sie NAME=WERT.</translation>
    </message>
</context>
<context>
    <name>ctop::ui::MachinePage</name>
    <message>
        <source>Machine</source>
        <translation>Rechner</translation>
    </message>
    <message>
        <source>Asking the kernel…</source>
        <translation>Der Kernel wird gefragt …</translation>
    </message>
    <message>
        <source>Statistics appear once you record.</source>
        <translation>Statistiken erscheinen, sobald Sie aufzeichnen.</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>Dieser Rechner</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Engine</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Topology</source>
        <translation>Topologie</translation>
    </message>
    <message>
        <source>CPUs %1; cores: %2; packages: %3</source>
        <translation>CPUs %1; Kerne: %2; Sockel: %3</translation>
    </message>
    <message>
        <source>User-space reads</source>
        <translation>Lesen im Benutzermodus</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Erlaubt</translation>
    </message>
    <message>
        <source>Not allowed</source>
        <translation>Nicht erlaubt</translation>
    </message>
    <message>
        <source>NMI watchdog</source>
        <translation>NMI-Watchdog</translation>
    </message>
    <message>
        <source>On, and holds a counter</source>
        <translation>An, belegt einen Zähler</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Kernel settings</source>
        <translation>Kernel-Einstellungen</translation>
    </message>
    <message>
        <source>Paranoid level %1; up to %2 samples a second</source>
        <translation>Paranoid-Stufe %1; bis zu %2 Samples je Sekunde</translation>
    </message>
    <message>
        <source>Core PMU</source>
        <translation>Kern-PMU</translation>
    </message>
    <message>
        <source>None, as is usual in virtual machines</source>
        <translation>Keine, wie in virtuellen Maschinen üblich</translation>
    </message>
    <message>
        <source>%1 general and %2 fixed counters free on each CPU</source>
        <translation>%1 allgemeine und %2 feste Zähler je CPU frei</translation>
    </message>
    <message>
        <source>%1 bits wide</source>
        <translation>%1 Bit breit</translation>
    </message>
    <message>
        <source>width not told by the CPU</source>
        <translation>Breite von der CPU nicht genannt</translation>
    </message>
    <message>
        <source>type %1</source>
        <translation>Typ %1</translation>
    </message>
    <message>
        <source>CPUs %1</source>
        <translation>CPUs %1</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>PMU %1</source>
        <translation>PMU %1</translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
    <message>
        <source>Samples processed</source>
        <translation>Verarbeitete Samples</translation>
    </message>
    <message>
        <source>Samples ignored</source>
        <translation>Ignorierte Samples</translation>
    </message>
    <message>
        <source>Samples lost to full buffers</source>
        <translation>Durch volle Puffer verlorene Samples</translation>
    </message>
    <message>
        <source>Other records lost</source>
        <translation>Andere verlorene Datensätze</translation>
    </message>
    <message>
        <source>Stacks dropped to keep pace</source>
        <translation>Verworfene Stapel</translation>
    </message>
    <message>
        <source>Throttles</source>
        <translation>Drosselungen</translation>
    </message>
    <message>
        <source>Drain passes</source>
        <translation>Leerungen der Puffer</translation>
    </message>
    <message>
        <source>System calls on events</source>
        <translation>Systemaufrufe für Ereignisse</translation>
    </message>
    <message>
        <source>Of those, failed</source>
        <translation>Davon fehlgeschlagen</translation>
    </message>
    <message>
        <source>Own CPU time</source>
        <translation>Eigene CPU-Zeit</translation>
    </message>
</context>
<context>
    <name>ctop::ui::MainWindow</name>
    <message>
        <source>the previous run</source>
        <translation>der vorige Lauf</translation>
    </message>
    <message>
        <source>Waiting for an administrator&apos;s password…</source>
        <translation>Warten auf das Passwort eines Administrators …</translation>
    </message>
    <message>
        <source>Unlock…</source>
        <translation>Entsperren …</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>Standardeingabe</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Launch a program…</source>
        <translation>Programm starten …</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>Measure it from its first instruction.</source>
        <translation>Vom ersten Befehl an messen.</translation>
    </message>
    <message>
        <source>Whole system…</source>
        <translation>Ganzes System …</translation>
    </message>
    <message>
        <source>Every process, some CPUs or a cgroup.</source>
        <translation>Alle Prozesse, CPUs oder eine Cgroup.</translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation>Demo ausprobieren</translation>
    </message>
    <message>
        <source>Find its page-fault spike and lock stall.</source>
        <translation>Finden Sie Spitze und Blockade.</translation>
    </message>
    <message>
        <source>Open a session…</source>
        <translation>Sitzung öffnen …</translation>
    </message>
    <message>
        <source>Also perf.data, folded stacks or pprof.</source>
        <translation>Auch perf.data, folded oder pprof.</translation>
    </message>
    <message>
        <source>Connect to host…</source>
        <translation>Mit Host verbinden …</translation>
    </message>
    <message>
        <source>Record another machine over ssh.</source>
        <translation>Einen Rechner über ssh messen.</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Aufzeichnen</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation>Ctrl+P</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Ctrl+.</source>
        <translation>Ctrl+.</translation>
    </message>
    <message>
        <source>Follow live</source>
        <translation>Live folgen</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Add marker</source>
        <translation>Marke setzen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+M</source>
        <translation>Ctrl+Shift+M</translation>
    </message>
    <message>
        <source>Marker %1</source>
        <translation>Marke %1</translation>
    </message>
    <message>
        <source>Attach more processes…</source>
        <translation>Weitere Prozesse anhängen …</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter …</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Target</source>
        <translation>&amp;Ziel</translation>
    </message>
    <message>
        <source>Choose a process</source>
        <translation>Prozess wählen</translation>
    </message>
    <message>
        <source>Detach</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Counters…</source>
        <translation>Zähler …</translation>
    </message>
    <message>
        <source>Ctrl+,</source>
        <translation>Ctrl+,</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Rechner</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>PMUs, reservations and the engine&apos;s statistics</source>
        <translation>PMUs, Reservierungen und die Statistiken der Engine</translation>
    </message>
    <message>
        <source>&amp;Recording</source>
        <translation>A&amp;ufzeichnung</translation>
    </message>
    <message>
        <source>The next recording keeps</source>
        <translation>Die nächste Aufzeichnung behält</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>About Countertop</source>
        <translation>Über Countertop</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Aufzeichnung</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Undo selection or filter</source>
        <translation>Auswahl oder Filter zurücknehmen</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>Select the peak of the chosen counter</source>
        <translation>Spitze des gewählten Zählers auswählen</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>Zoom to the selection</source>
        <translation>Auswahl vergrößern</translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Alles zeigen</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>As the desktop</source>
        <translation>Wie die Arbeitsumgebung</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>The last 10 seconds</source>
        <translation>Die letzten 10 Sekunden</translation>
    </message>
    <message>
        <source>The last minute</source>
        <translation>Die letzte Minute</translation>
    </message>
    <message>
        <source>The last 10 minutes</source>
        <translation>Die letzten 10 Minuten</translation>
    </message>
    <message>
        <source>The last hour</source>
        <translation>Die letzte Stunde</translation>
    </message>
    <message>
        <source>The last 100 MB</source>
        <translation>Die letzten 100 MB</translation>
    </message>
    <message>
        <source>The last 1 GB</source>
        <translation>Das letzte GB</translation>
    </message>
    <message>
        <source>Nothing is being recorded.</source>
        <translation>Es wird nichts aufgezeichnet.</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Record the same target anew, with this run as the baseline on the Compare page</source>
        <translation>Dasselbe Ziel neu aufzeichnen, mit diesem Lauf als Referenz auf der Seite Vergleich</translation>
    </message>
    <message>
        <source>Record the selected processes</source>
        <translation>Die gewählten Prozesse aufzeichnen</translation>
    </message>
    <message>
        <source>A recording is starting or finishing.</source>
        <translation>Eine Aufzeichnung beginnt oder endet gerade.</translation>
    </message>
    <message>
        <source>Choose a target first.</source>
        <translation>Wählen Sie zuerst ein Ziel.</translation>
    </message>
    <message>
        <source>Another program makes this recording.</source>
        <translation>Ein anderes Programm macht diese Aufzeichnung.</translation>
    </message>
    <message>
        <source>Stop measuring for a while</source>
        <translation>Das Messen eine Weile aussetzen</translation>
    </message>
    <message>
        <source>End the recording</source>
        <translation>Die Aufzeichnung beenden</translation>
    </message>
    <message>
        <source>Switch off to freeze the view while the recording goes on</source>
        <translation>Ausschalten friert die Ansicht ein, während die Aufzeichnung weiterläuft</translation>
    </message>
    <message>
        <source>Mark this moment on the plots</source>
        <translation>Diesen Moment in den Diagrammen markieren</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>%1[*] – Countertop</source>
        <translation>%1[*] – Countertop</translation>
    </message>
    <message>
        <source>Countertop[*]</source>
        <translation>Countertop[*]</translation>
    </message>
    <message>
        <source>Countertop %1

A live performance monitor for Linux. It is free software under the GNU GPL, version 3 or later.

The German and Chinese texts are model-translated.</source>
        <translatorcomment>This whole file is model-translated. No native speaker has reviewed it.</translatorcomment>
        <translation>Countertop %1

Ein Live-Leistungsmonitor für Linux. Er ist freie Software unter der GNU GPL, Version 3 oder neuer.

Die deutschen und chinesischen Texte wurden von einem Sprachmodell übersetzt.</translation>
    </message>
</context>
<context>
    <name>ctop::ui::MetricDialog</name>
    <message>
        <source>Metric</source>
        <translation>Metrik</translation>
    </message>
    <message>
        <source>100 * cache-misses / cache-references</source>
        <translation>100 * cache-misses / cache-references</translation>
    </message>
    <message>
        <source>Optional, such as %</source>
        <translation>Optional, etwa %</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Use counters by name, seconds, numbers, + - * / and brackets.</source>
        <translation>Verwenden Sie Namen von Zählern, seconds, Zahlen, + - * / und Klammern.</translation>
    </message>
    <message>
        <source>Not a formula yet: %1</source>
        <translation>Noch keine Formel: %1</translation>
    </message>
    <message>
        <source>It will be plotted like a counter.</source>
        <translation>Sie wird wie ein Zähler gezeichnet.</translation>
    </message>
    <message>
        <source>Give it a name.</source>
        <translation>Geben Sie ihr einen Namen.</translation>
    </message>
</context>
<context>
    <name>ctop::ui::ModulesPage</name>
    <message>
        <source>Modules</source>
        <translation>Module</translation>
    </message>
    <message>
        <source>No stacks here.</source>
        <translation>Hier gibt es keine Stapel.</translation>
    </message>
    <message>
        <source>Supply files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>A program or debug file…</source>
        <translation>Ein Programm oder eine Debug-Datei …</translation>
    </message>
    <message>
        <source>Choose a program or debug file</source>
        <translation>Programm oder Debug-Datei wählen</translation>
    </message>
    <message>
        <source>A folder to search…</source>
        <translation>Ein Ordner zum Durchsuchen …</translation>
    </message>
    <message>
        <source>Choose a folder to search</source>
        <translation>Ordner zum Durchsuchen wählen</translation>
    </message>
    <message>
        <source>A sysroot…</source>
        <translation>Ein Sysroot …</translation>
    </message>
    <message>
        <source>Choose a copy of the target&apos;s file system</source>
        <translation>Kopie des Dateisystems des Ziels wählen</translation>
    </message>
    <message>
        <source>Look again, with debuginfod if it is set up</source>
        <translation>Erneut suchen, mit debuginfod, falls eingerichtet</translation>
    </message>
    <message>
        <source>They are read once the recording has stopped</source>
        <translation>Sie werden nach dem Ende der Aufzeichnung gelesen</translation>
    </message>
    <message>
        <source>Not recorded. Choose Supply files to look.</source>
        <translation>Nicht aufgezeichnet. Suchen Sie über Dateien.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>exports</source>
        <translation>Exporte</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>Modul</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>Unwind</source>
        <translation>Unwind</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation>Abhilfe</translation>
    </message>
    <message>
        <source>%1, build %2</source>
        <translation>%1, Build %2</translation>
    </message>
    <message>
        <source>Debug file: %1</source>
        <translation>Debug-Datei: %1</translation>
    </message>
</context>
<context>
    <name>ctop::ui::NoticeList</name>
    <message>
        <source>Unlock…</source>
        <translation>Entsperren …</translation>
    </message>
</context>
<context>
    <name>ctop::ui::OutputPane</name>
    <message>
        <source>The program has printed nothing yet.</source>
        <translation>Das Programm hat noch nichts ausgegeben.</translation>
    </message>
    <message>
        <source>Output of the program</source>
        <translation>Ausgabe des Programms</translation>
    </message>
</context>
<context>
    <name>ctop::ui::OverviewStrip</name>
    <message>
        <source>Overview of the recording</source>
        <translation>Überblick über die Aufzeichnung</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alles</translation>
    </message>
</context>
<context>
    <name>ctop::ui::PresetBox</name>
    <message>
        <source>Preset</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>What the next recording measures</source>
        <translation>Was die nächste Aufzeichnung misst</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Eigene</translation>
    </message>
</context>
<context>
    <name>ctop::ui::ProcessDialog</name>
    <message>
        <source>Choose processes</source>
        <translation>Prozesse wählen</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Select one or more processes.</source>
        <translation>Wählen Sie einen oder mehrere Prozesse.</translation>
    </message>
</context>
<context>
    <name>ctop::ui::ProcessTable</name>
    <message>
        <source>Search by name, command, user or PID</source>
        <translation>Nach Name, Befehl, Benutzer oder PID suchen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>PID</source>
        <translation>PID</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Threads</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>Prozesse</translation>
    </message>
    <message>
        <source>Another user&apos;s process needs full access.</source>
        <translation>Der Prozess eines anderen Benutzers braucht vollen Zugriff.</translation>
    </message>
    <message>
        <source>No process matches. Shorten the search, or launch the program.</source>
        <translation>Kein Prozess passt. Kürzen Sie die Suche, oder starten Sie das Programm.</translation>
    </message>
    <message>
        <source>Looking for processes…</source>
        <translation>Prozesse werden gesucht …</translation>
    </message>
</context>
<context>
    <name>ctop::ui::Profile</name>
    <message>
        <source>There can be %1 filters at most. Remove one first.</source>
        <translation>Es kann höchstens %1 Filter geben. Entfernen Sie zuerst einen.</translation>
    </message>
</context>
<context>
    <name>ctop::ui::ReadingsTable</name>
    <message>
        <source>Highest readings over time; select rows to select their time</source>
        <translation>Höchste Messwerte im Zeitverlauf; gewählte Zeilen wählen ihre Zeit</translation>
    </message>
    <message>
        <source>Nothing was counted here.</source>
        <translation>Hier wurde nichts gezählt.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
</context>
<context>
    <name>ctop::ui::RemoteDialog</name>
    <message>
        <source>Connect to host</source>
        <translation>Mit Host verbinden</translation>
    </message>
    <message>
        <source>user@host, or a name from your ssh config</source>
        <translation>benutzer@host oder ein Name aus Ihrer ssh-Konfiguration</translation>
    </message>
    <message>
        <source>The path of countertop-cli there, unless it is in PATH</source>
        <translation>Der Pfad von countertop-cli dort, falls nicht im PATH</translation>
    </message>
    <message>
        <source>A shell command to run there, in place of the processes above</source>
        <translation>Ein Shell-Befehl, der dort statt der Prozesse oben läuft</translation>
    </message>
    <message>
        <source>Connect to see the host&apos;s processes.</source>
        <translation>Verbinden Sie sich, um die Prozesse des Hosts zu sehen.</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Recorder</source>
        <translation>Rekorder</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messung</translation>
    </message>
    <message>
        <source>Counters…</source>
        <translation>Zähler …</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Aufzeichnen</translation>
    </message>
    <message>
        <source>Name the host first.</source>
        <translation>Nennen Sie zuerst den Host.</translation>
    </message>
    <message>
        <source>Asking %1…</source>
        <translation>%1 wird gefragt …</translation>
    </message>
    <message>
        <source>Not connected.</source>
        <translation>Nicht verbunden.</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Select a process, or give a command to launch.</source>
        <translation>Wählen Sie einen Prozess, oder geben Sie einen Befehl zum Starten an.</translation>
    </message>
</context>
<context>
    <name>ctop::ui::ReservationsPanel</name>
    <message>
        <source>Reservation</source>
        <translation>Reservierung</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Raw value</source>
        <translation>Rohwert</translation>
    </message>
    <message>
        <source>Scheduled</source>
        <translation>Eingeplant</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>Select a reservation first.</source>
        <translation>Wählen Sie zuerst eine Reservierung.</translation>
    </message>
    <message>
        <source>Select a reservation that is running.</source>
        <translation>Wählen Sie eine laufende Reservierung.</translation>
    </message>
    <message>
        <source>Select a reservation that is reserved or stopped.</source>
        <translation>Wählen Sie eine Reservierung, die reserviert oder gestoppt ist.</translation>
    </message>
    <message>
        <source>Select an event that is sampled.</source>
        <translation>Wählen Sie ein abgetastetes Ereignis.</translation>
    </message>
    <message>
        <source>Select an event that is counted.</source>
        <translation>Wählen Sie ein gezähltes Ereignis.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>Nullen</translation>
    </message>
    <message>
        <source>Set…</source>
        <translation>Setzen …</translation>
    </message>
    <message>
        <source>Set the counter</source>
        <translation>Zähler setzen</translation>
    </message>
    <message>
        <source>New value</source>
        <translation>Neuer Wert</translation>
    </message>
    <message>
        <source>Period…</source>
        <translation>Periode …</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Freigeben</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Nothing is reserved. Reservations last while a recording runs.</source>
        <translation>Nichts ist reserviert. Reservierungen bestehen, solange eine Aufzeichnung läuft.</translation>
    </message>
    <message>
        <source>Reservations</source>
        <translation>Reservierungen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>On the recording&apos;s target…</source>
        <translation>Auf dem Ziel der Aufzeichnung …</translation>
    </message>
    <message>
        <source>On other processes…</source>
        <translation>Auf anderen Prozessen …</translation>
    </message>
    <message>
        <source>On CPUs or a cgroup…</source>
        <translation>Auf CPUs oder einer Cgroup …</translation>
    </message>
    <message>
        <source>%1 was %2 and goes on from %3. The plots keep the true counts.</source>
        <translation>%1 war %2 und zählt ab %3 weiter. Die Diagramme behalten die wahren Werte.</translation>
    </message>
    <message>
        <source>%1 reads %2.</source>
        <translation>%1 steht bei %2.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>„%1“ ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>Change the period</source>
        <translation>Periode ändern</translation>
    </message>
    <message>
        <source>Events between samples</source>
        <translation>Ereignisse zwischen Samples</translation>
    </message>
    <message>
        <source>Samples a second</source>
        <translation>Samples je Sekunde</translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation>Reserviert</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>the target</source>
        <translation>dem Ziel</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>%1. %2 on %3</source>
        <translation>%1. %2 auf %3</translation>
    </message>
    <message>
        <source>from switch records</source>
        <translation>aus Wechsel-Datensätzen</translation>
    </message>
    <message>
        <source>counted</source>
        <translation>gezählt</translation>
    </message>
    <message>
        <source>sampled every %1</source>
        <translation>alle %1 abgetastet</translation>
    </message>
    <message>
        <source>sampled at %1 Hz</source>
        <translation>mit %1 Hz abgetastet</translation>
    </message>
    <message>
        <source>any CPU</source>
        <translation>beliebige CPU</translation>
    </message>
    <message>
        <source>CPU %1</source>
        <translation>CPU %1</translation>
    </message>
    <message>
        <source>Start a recording first.</source>
        <translation>Beginnen Sie zuerst eine Aufzeichnung.</translation>
    </message>
</context>
<context>
    <name>ctop::ui::RuleDialog</name>
    <message>
        <source>Add a marker</source>
        <translation>Eine Marke setzen</translation>
    </message>
    <message>
        <source>Start sampling</source>
        <translation>Das Abtasten beginnen</translation>
    </message>
    <message>
        <source>Stop the recording</source>
        <translation>Die Aufzeichnung beenden</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>Eine Kopie speichern</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>%1 per second</source>
        <translation>%1 je Sekunde</translation>
    </message>
    <message>
        <source>Count an event first</source>
        <translation>Zählen Sie zuerst ein Ereignis</translation>
    </message>
    <message>
        <source>rises above</source>
        <translation>steigt über</translation>
    </message>
    <message>
        <source>falls below</source>
        <translation>fällt unter</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wenn</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Dann</translation>
    </message>
    <message>
        <source>A clock counts nanoseconds, so one busy CPU is 1,000,000,000 per second. With a rule that starts sampling, nothing is sampled before it.</source>
        <translation>Eine Uhr zählt Nanosekunden, eine ausgelastete CPU sind also 1.000.000.000 je Sekunde. Mit einer Regel, die das Abtasten beginnt, wird vorher nichts abgetastet.</translation>
    </message>
</context>
<context>
    <name>ctop::ui::SessionFiles</name>
    <message>
        <source>Looking for names and lines…</source>
        <translation>Namen und Zeilen werden gesucht …</translation>
    </message>
    <message>
        <source>Nothing new was found. Only files of the very builds that ran can be used.</source>
        <translation>Es wurde nichts Neues gefunden. Nur Dateien genau der Builds, die liefen, sind verwendbar.</translation>
    </message>
    <message>
        <source>There are now more names or lines for %1.</source>
        <translation>Für %1 gibt es jetzt mehr Namen oder Zeilen.</translation>
    </message>
    <message>
        <source>Downloading debug information for %1…</source>
        <translation>Debug-Informationen für %1 werden heruntergeladen …</translation>
    </message>
    <message>
        <source>Open a session or profile</source>
        <translation>Sitzung oder Profil öffnen</translation>
    </message>
    <message>
        <source>Sessions and profiles (*.ctop perf.data* *.data *.perf *.txt *.folded *.pb *.pprof *.prof *.gz);;All files (*)</source>
        <translation>Sitzungen und Profile (*.ctop perf.data* *.data *.perf *.txt *.folded *.pb *.pprof *.prof *.gz);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 wird geöffnet …</translation>
    </message>
    <message>
        <source>Countertop ended before the recording of %1 was saved.</source>
        <translation>Countertop wurde beendet, bevor die Aufzeichnung vom %1 gespeichert war.</translation>
    </message>
    <message>
        <source>Recover it</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Save the session</source>
        <translation>Sitzung speichern</translation>
    </message>
    <message>
        <source>Sessions (*.ctop)</source>
        <translation>Sitzungen (*.ctop)</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>%1 wird gespeichert …</translation>
    </message>
    <message>
        <source>Unsaved recording</source>
        <translation>Nicht gespeicherte Aufzeichnung</translation>
    </message>
    <message>
        <source>Save this recording first?</source>
        <translation>Diese Aufzeichnung zuerst speichern?</translation>
    </message>
    <message>
        <source>Either way it becomes the baseline on the Compare page, until the run after this.</source>
        <translation>So oder so wird sie bis zum übernächsten Lauf die Referenz auf der Seite Vergleich.</translation>
    </message>
    <message>
        <source>It is still running, and will be stopped. Unless you save it, it is lost.</source>
        <translation>Sie läuft noch und wird beendet. Wenn Sie sie nicht speichern, geht sie verloren.</translation>
    </message>
    <message>
        <source>Unless you save it, it is lost.</source>
        <translation>Wenn Sie sie nicht speichern, geht sie verloren.</translation>
    </message>
    <message>
        <source>Run without saving</source>
        <translation>Ohne Speichern starten</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
</context>
<context>
    <name>ctop::ui::SessionPage</name>
    <message>
        <source>+ Event</source>
        <translation>+ Ereignis</translation>
    </message>
    <message>
        <source>+ Metric</source>
        <translation>+ Metrik</translation>
    </message>
</context>
<context>
    <name>ctop::ui::SlotView</name>
    <message>
        <source>Hardware slots</source>
        <translation>Hardware-Plätze</translation>
    </message>
    <message>
        <source>Slot %1</source>
        <translation>Platz %1</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>Für %1</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>withheld</source>
        <translation>zurückgehalten</translation>
    </message>
    <message>
        <source>free</source>
        <translation>frei</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>No hardware slots are taken.</source>
        <translation>Es sind keine Hardware-Plätze belegt.</translation>
    </message>
</context>
<context>
    <name>ctop::ui::SourcePage</name>
    <message>
        <source>Locate the file…</source>
        <translation>Datei suchen …</translation>
    </message>
    <message>
        <source>Self</source>
        <translation>Eigen</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Bei</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Source lines</source>
        <translation>Quelltextzeilen</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>The hottest function of my code</source>
        <translation>Die heißeste Funktion meines Codes</translation>
    </message>
    <message>
        <source>Source and assembly</source>
        <translation>Quelltext und Assembler</translation>
    </message>
    <message>
        <source>Source only</source>
        <translation>Nur Quelltext</translation>
    </message>
    <message>
        <source>Assembly only</source>
        <translation>Nur Assembler</translation>
    </message>
    <message>
        <source>Locate this source file…</source>
        <translation>Diese Quelldatei suchen …</translation>
    </message>
    <message>
        <source>Forget that %1 is at %2</source>
        <translation>Vergessen, dass %1 unter %2 liegt</translation>
    </message>
    <message>
        <source>Where is %1?</source>
        <translation>Wo ist %1?</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen …</translation>
    </message>
    <message>
        <source>No function has a cost here.</source>
        <translation>Hier hat keine Funktion Kosten.</translation>
    </message>
    <message>
        <source>%1, inlined into %2</source>
        <translation>%1, inline in %2</translation>
    </message>
    <message>
        <source> · </source>
        <translation> · </translation>
    </message>
    <message>
        <source>%1
Inlined from %2</source>
        <translation>%1
Inline aus %2</translation>
    </message>
</context>
<context>
    <name>ctop::ui::StackBar</name>
    <message>
        <source>Search functions</source>
        <translation>Funktionen suchen</translation>
    </message>
    <message>
        <source>.*</source>
        <translation>.*</translation>
    </message>
    <message>
        <source>Search by regular expression</source>
        <translation>Mit regulärem Ausdruck suchen</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>What the width of a frame stands for</source>
        <translation>Wofür die Breite eines Frames steht</translation>
    </message>
    <message>
        <source>%1, by samples</source>
        <translation>%1, nach Samples</translation>
    </message>
    <message>
        <source>%1, samples</source>
        <translation>%1, Samples</translation>
    </message>
    <message>
        <source>Not valid</source>
        <translation>Ungültig</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Kein Treffer</translation>
    </message>
    <message>
        <source>%1 match</source>
        <translation>%1 Treffer</translation>
    </message>
</context>
<context>
    <name>ctop::ui::StartPage</name>
    <message>
        <source>Include child processes</source>
        <translation>Kindprozesse einschließen</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>Sitzung</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>Anhängen</translation>
    </message>
    <message>
        <source>Choose threads…</source>
        <translation>Threads wählen …</translation>
    </message>
    <message>
        <source>Select one or more processes first.</source>
        <translation>Wählen Sie zuerst einen oder mehrere Prozesse.</translation>
    </message>
    <message>
        <source>Record only some of its threads</source>
        <translation>Nur einige seiner Threads aufzeichnen</translation>
    </message>
    <message>
        <source>Select one process first.</source>
        <translation>Wählen Sie zuerst einen Prozess.</translation>
    </message>
    <message>
        <source>Or start here</source>
        <translation>Oder hier beginnen</translation>
    </message>
    <message>
        <source>Recent sessions</source>
        <translation>Letzte Sitzungen</translation>
    </message>
    <message>
        <source>Sessions that you save or open will be listed here.</source>
        <translation>Hier erscheinen Sitzungen, die Sie speichern oder öffnen.</translation>
    </message>
    <message>
        <source>Attach to a process</source>
        <translation>An einen Prozess anhängen</translation>
    </message>
    <message>
        <source>Double-click one to watch its counters and call stacks while it runs.</source>
        <translation>Doppelklicken Sie einen, um seine Zähler und Aufrufstapel zu sehen, während er läuft.</translation>
    </message>
</context>
<context>
    <name>ctop::ui::StatusLine</name>
    <message>
        <source>Unlock…</source>
        <translation>Entsperren …</translation>
    </message>
    <message>
        <source>Asks for an administrator&apos;s password. A recording that is running goes on.</source>
        <translation>Fragt nach dem Passwort eines Administrators. Eine laufende Aufzeichnung geht weiter.</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Wird gestartet …</translation>
    </message>
    <message>
        <source>Paused at %1</source>
        <translation>Angehalten bei %1</translation>
    </message>
    <message>
        <source>Recording, %1</source>
        <translation>Aufzeichnung, %1</translation>
    </message>
    <message>
        <source>Recording, %1, view frozen</source>
        <translation>Aufzeichnung, %1, Ansicht eingefroren</translation>
    </message>
    <message>
        <source>%1 recorded</source>
        <translation>%1 aufgezeichnet</translation>
    </message>
    <message>
        <source>sampling %1</source>
        <translation>Abtastung %1</translation>
    </message>
    <message>
        <source>samples %1</source>
        <translation>Samples %1</translation>
    </message>
    <message>
        <source>lost %1</source>
        <translation>verloren %1</translation>
    </message>
    <message>
        <source>complete stacks %1</source>
        <translation>vollständige Stapel %1</translation>
    </message>
    <message>
        <source>own CPU %1</source>
        <translation>eigene CPU %1</translation>
    </message>
    <message>
        <source>   ·   </source>
        <translation>   ·   </translation>
    </message>
    <message>
        <source>helper lost</source>
        <translation>Hilfsprogramm verloren</translation>
    </message>
    <message>
        <source>full</source>
        <translation>voll</translation>
    </message>
    <message>
        <source>Any process, the kernel and the whole system can be measured.</source>
        <translation>Jeder Prozess, der Kernel und das ganze System lassen sich messen.</translation>
    </message>
    <message>
        <source>user and kernel</source>
        <translation>Benutzer und Kernel</translation>
    </message>
    <message>
        <source>Your own processes can be measured, with their time in the kernel.</source>
        <translation>Ihre eigenen Prozesse lassen sich messen, mit ihrer Zeit im Kernel.</translation>
    </message>
    <message>
        <source>user</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>Your own processes can be measured, without kernel stacks or tracepoints.</source>
        <translation>Ihre eigenen Prozesse lassen sich messen, ohne Kernel-Stapel und Tracepoints.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>This system lets ordinary users measure nothing. Unlock to record.</source>
        <translation>Dieses System lässt gewöhnliche Benutzer nichts messen. Entsperren Sie zum Aufzeichnen.</translation>
    </message>
    <message>
        <source>access: %1</source>
        <translation>Zugriff: %1</translation>
    </message>
</context>
<context>
    <name>ctop::ui::SymbolDialog</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Choose a function</source>
        <translation>Funktion wählen</translation>
    </message>
    <message>
        <source>Choose a variable</source>
        <translation>Variable wählen</translation>
    </message>
    <message>
        <source>Reading the target&apos;s symbols…</source>
        <translation>Die Symbole des Ziels werden gelesen …</translation>
    </message>
    <message>
        <source>No symbol matches. The program may be stripped.</source>
        <translation>Kein Symbol passt. Dem Programm fehlen vielleicht die Symbole.</translation>
    </message>
    <message>
        <source>There are no symbols: %1</source>
        <translation>Es gibt keine Symbole: %1</translation>
    </message>
</context>
<context>
    <name>ctop::ui::SystemDialog</name>
    <message>
        <source>All, or a list such as 0-3,8</source>
        <translation>Alle oder eine Liste wie 0-3,8</translation>
    </message>
    <message>
        <source>All, or one service or container</source>
        <translation>Alle oder ein Dienst oder Container</translation>
    </message>
    <message>
        <source>Count and sample idle time too</source>
        <translation>Auch Leerlauf zählen und abtasten</translation>
    </message>
    <message>
        <source>Measures every process on the chosen CPUs, or those of one cgroup. It needs full access.</source>
        <translation>Misst jeden Prozess auf den gewählten CPUs oder die einer Cgroup. Dafür ist voller Zugriff nötig.</translation>
    </message>
    <message>
        <source>CPUs</source>
        <translation>CPUs</translation>
    </message>
    <message>
        <source>Cgroup</source>
        <translation>Cgroup</translation>
    </message>
    <message>
        <source>Record the system</source>
        <translation>Das System aufzeichnen</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Aufzeichnen</translation>
    </message>
    <message>
        <source>“%1” is not a list of CPUs. Write it as 0-3,8, or leave it empty for all.</source>
        <translation>„%1“ ist keine Liste von CPUs. Schreiben Sie sie wie 0-3,8, oder lassen Sie sie für alle leer.</translation>
    </message>
</context>
<context>
    <name>ctop::ui::TermsEditor</name>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Beobachten</translation>
    </message>
    <message>
        <source>Reads and writes</source>
        <translation>Lesen und Schreiben</translation>
    </message>
    <message>
        <source>Writes</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>Execution</source>
        <translation>Ausführung</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>The target&apos;s program, then its libraries</source>
        <translation>Das Programm des Ziels, dann seine Bibliotheken</translation>
    </message>
    <message>
        <source>Count returns instead of calls</source>
        <translation>Rücksprünge statt Aufrufe zählen</translation>
    </message>
    <message>
        <source>Unit masks</source>
        <translation>Unit-Masken</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Flags</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>0 to 0x%1</source>
        <translation>0 bis 0x%1</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen …</translation>
    </message>
</context>
<context>
    <name>ctop::ui::ThreadDialog</name>
    <message>
        <source>Thread</source>
        <translation>Thread</translation>
    </message>
    <message>
        <source>TID</source>
        <translation>TID</translation>
    </message>
    <message>
        <source>CPU time</source>
        <translation>CPU-Zeit</translation>
    </message>
    <message>
        <source>The process has exited.</source>
        <translation>Der Prozess wurde beendet.</translation>
    </message>
    <message>
        <source>Choose threads</source>
        <translation>Threads wählen</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>Anhängen</translation>
    </message>
    <message>
        <source>Select one or more threads.</source>
        <translation>Wählen Sie einen oder mehrere Threads.</translation>
    </message>
</context>
<context>
    <name>ctop::ui::Timeline</name>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>By CPU</source>
        <translation>Je CPU</translation>
    </message>
    <message>
        <source>By thread</source>
        <translation>Je Thread</translation>
    </message>
    <message>
        <source>By process</source>
        <translation>Je Prozess</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Alles zeigen</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>As a table</source>
        <translation>Als Tabelle</translation>
    </message>
    <message>
        <source>Cumulative: counts since the start</source>
        <translation>Kumuliert: Werte seit dem Beginn</translation>
    </message>
    <message>
        <source>Rates</source>
        <translation>Raten</translation>
    </message>
    <message>
        <source>Overlaid</source>
        <translation>Überlagert</translation>
    </message>
    <message>
        <source>Stacked</source>
        <translation>Gestapelt</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>These need a split by CPU, thread or process</source>
        <translation>Diese brauchen eine Aufteilung nach CPU, Thread oder Prozess</translation>
    </message>
    <message>
        <source>Drag for a range&apos;s stacks · click a lane for a wait</source>
        <translation>Ziehen wählt eine Zeit · Klicken ein Warten</translation>
    </message>
</context>
<context>
    <name>ctop::ui::TreePage</name>
    <message>
        <source>Call tree</source>
        <translation>Aufrufbaum</translation>
    </message>
    <message>
        <source>No stacks here.</source>
        <translation>Hier gibt es keine Stapel.</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Bottom-up: hottest functions, then their callers</source>
        <translation>Von unten: heißeste Funktionen, dann ihre Aufrufer</translation>
    </message>
    <message>
        <source>Top-down: callers first</source>
        <translation>Von oben: Aufrufer zuerst</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>Function, then its callers</source>
        <translation>Funktion, dann ihre Aufrufer</translation>
    </message>
    <message>
        <source>and more, of %1: search, or sort otherwise</source>
        <translation>und weitere, von %1: suchen oder anders sortieren</translation>
    </message>
</context>
</TS>
