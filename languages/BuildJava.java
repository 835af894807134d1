// Builds a player in Java into a jar: java BuildJava.java MAIN_FILE JAR. Dagor runs it confined, in
// a copy of the hand-in. None of the student's code runs.
//
// It asks less of a hand-in than javac does. A file may have any name and lie in any folder, as
// learning platforms rename them, and a file that the player does not use need not compile.

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreeScanner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

public class BuildJava {
    static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
    static final Path CLASSES = Path.of(".classes");

    /** One file, with the classes that it declares and the names that it uses. */
    static class Source extends SimpleJavaFileObject {
        final Path path;
        final String prefix; // Its package and a dot, or nothing.
        final List<String> classes = new ArrayList<>(); // Those at the top level.
        final Set<String> declared = new HashSet<>(); // Nested ones too.
        final Set<String> used = new HashSet<>();
        String mainClass;

        Source(Path path) throws IOException {
            super(path.toUri(), Kind.SOURCE);
            this.path = path.normalize();
            JavacTask task = (JavacTask) COMPILER.getTask(
                    null, null, ignored -> {}, List.of("-proc:none"), null, List.of(this));
            CompilationUnitTree unit = task.parse().iterator().next();
            prefix = unit.getPackageName() == null ? "" : unit.getPackageName() + ".";
            for (Tree tree : unit.getTypeDecls()) {
                if (tree instanceof ClassTree) {
                    classes.add(((ClassTree) tree).getSimpleName().toString());
                    findMain((ClassTree) tree, prefix);
                }
            }
            new TreeScanner<Void, Void>() {
                @Override
                public Void visitClass(ClassTree tree, Void none) {
                    declared.add(tree.getSimpleName().toString());
                    return super.visitClass(tree, none);
                }

                @Override
                public Void visitIdentifier(IdentifierTree tree, Void none) {
                    used.add(tree.getName().toString());
                    return null;
                }

                @Override
                public Void visitMemberSelect(MemberSelectTree tree, Void none) {
                    used.add(tree.toString());
                    return super.visitMemberSelect(tree, none);
                }
            }.scan(unit, null);
        }

        /** Of several classes with a main method, the public one is meant, or else the first. */
        private void findMain(ClassTree tree, String outer) {
            String name = outer + tree.getSimpleName();
            boolean isPublic = tree.getModifiers().toString().contains("public");
            for (Tree member : tree.getMembers()) {
                if (member instanceof ClassTree && mainClass == null) {
                    findMain((ClassTree) member, name + "$");
                } else if (member instanceof MethodTree
                        && ((MethodTree) member).getName().contentEquals("main")
                        && (mainClass == null || isPublic)) {
                    mainClass = name;
                }
            }
        }

        boolean uses(Source other, String name) {
            boolean sees = prefix.equals(other.prefix) || used.contains(other.prefix + "*");
            return (!other.prefix.isEmpty() && used.contains(other.prefix + name))
                    || (sees && used.contains(name) && !declared.contains(name));
        }

        boolean isNamedAfterItsClass() {
            return classes.stream().anyMatch(name -> path.endsWith(name + ".java"));
        }

        @Override
        public CharSequence getCharContent(boolean ignoreErrors) throws IOException {
            return Files.readString(path);
        }

        @Override
        public boolean isNameCompatible(String name, Kind kind) {
            return !name.endsWith("-info");
        }

        @Override
        public String getName() {
            return path.toString();
        }
    }

    static List<Path> filesIn(Path folder, String ending) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(Files::isRegularFile)
                    .filter(path -> path.toString().toLowerCase().endsWith(ending))
                    .sorted()
                    .collect(Collectors.toList());
        }
    }

    /** The main file and all that it uses. Of several copies of a class, the nearest counts. */
    static List<Source> neededBy(Source main) throws IOException {
        List<Source> others = new ArrayList<>();
        for (Path path : filesIn(Path.of("."), ".java")) {
            others.add(new Source(path));
        }
        others.sort(Comparator
                .comparing((Source one) -> !Objects.equals(one.path.getParent(), main.path.getParent()))
                .thenComparing(one -> !one.isNamedAfterItsClass())
                .thenComparing(one -> one.getName().length()));
        List<Source> needed = new ArrayList<>(List.of(main));
        Set<String> have = new HashSet<>();
        main.classes.forEach(name -> have.add(main.prefix + name));
        for (int next = 0; next < needed.size(); next++) {
            Source user = needed.get(next);
            for (Source other : others) {
                if (other.classes.stream().anyMatch(
                        name -> !have.contains(other.prefix + name) && user.uses(other, name))) {
                    needed.add(other);
                    other.classes.forEach(name -> have.add(other.prefix + name));
                }
            }
        }
        return needed;
    }

    static void writeJar(Path jar, String mainClass) throws IOException {
        Manifest manifest = new Manifest();
        Attributes attributes = manifest.getMainAttributes();
        attributes.put(Attributes.Name.MANIFEST_VERSION, "1.0");
        attributes.put(Attributes.Name.MAIN_CLASS, mainClass);
        // The jar is kept at the top of the hand-in, so these hold the player's resources.
        attributes.put(Attributes.Name.CLASS_PATH, "./ src/ src/main/resources/");
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar), manifest)) {
            for (Path file : filesIn(CLASSES, ".class")) {
                out.putNextEntry(new JarEntry(CLASSES.relativize(file).toString()));
                Files.copy(file, out);
            }
        }
    }

    public static void main(String[] words) throws IOException {
        Source main = new Source(Path.of(words[0]));
        Files.createDirectory(CLASSES);
        // Joining texts the old way spares a new JVM from generating code for it.
        List<String> options = List.of("-proc:none", "-nowarn", "-g", "-XDstringConcat=inline",
                "-classpath", CLASSES.toString(), "-d", CLASSES.toString());
        if (!COMPILER.getTask(null, null, null, options, null, neededBy(main)).call()) {
            System.exit(1);
        }
        if (main.mainClass == null) {
            System.err.println(main.getName()
                    + ": error: no class has `public static void main(String[] args)`");
            System.exit(1);
        }
        writeJar(Path.of(words[1]), main.mainClass);
    }
}
