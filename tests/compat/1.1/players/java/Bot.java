// A Dagor player. It reads lines, and answers each `go` with one of the legal moves.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Bot {
    static long generator;
    static String position = "";
    static String[] moves = {};

    /** Put your strategy here. You have `seconds` of CPU time. Print whatever helps you. */
    static String choose(double seconds) {
        return moves[randomBelow(moves.length)];
    }

    /** From 0 to count - 1. This is Dagor's own generator, so a seed gives the same game again. */
    static int randomBelow(int count) {
        long bits = generator += 0x9E3779B97F4A7C15L;
        bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return (int) ((((bits ^ (bits >>> 31)) >>> 32) * count) >>> 32);
    }

    public static void main(String[] args) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            String[] parts = line.split(" ", 2);
            switch (parts[0]) {
                case "start": // The game, your seat, and a seed that may be too large for parseLong.
                    generator = Long.parseUnsignedLong(parts[1].split(" ")[2]);
                    break;
                case "position":
                    position = parts[1];
                    break;
                case "moves":
                    moves = parts[1].split(" ");
                    break;
                case "go":
                    System.out.println("move " + choose(Double.parseDouble(parts[1])));
                    System.out.flush();
                    break;
                default: // Ignore the lines that you do not need.
            }
        }
    }
}
