package dev.hotcart.api.core;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;

/** Measures how near names are, for the core and for {@code Names} alike. */
public final class Spelling {
    private static final int LONGEST_COMPARED = 100;
    private static final int LETTERS_PER_SLIP = 4;

    private Spelling() {}

    /** The nearest name, if it differs by no more than a slip of the hand. */
    public static Optional<String> closeTo(String unknown, Collection<String> known) {
        return nearest(unknown, known).filter(name -> {
            int letters = Math.min(unknown.length(), name.length());
            return distance(unknown, name) <= Math.max(1, letters / LETTERS_PER_SLIP);
        });
    }

    public static Optional<String> nearest(String unknown, Collection<String> known) {
        return known.stream().sorted().min(Comparator.comparingInt(name -> distance(unknown, name)));
    }

    /** The number of insertions, deletions, changes and swaps of neighbours between two names, in any letter case. */
    private static int distance(String first, String second) {
        String a =
                first.substring(0, Math.min(first.length(), LONGEST_COMPARED)).toLowerCase(Locale.ROOT);
        String b =
                second.substring(0, Math.min(second.length(), LONGEST_COMPARED)).toLowerCase(Locale.ROOT);
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int change = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(change, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length()][b.length()];
    }
}
