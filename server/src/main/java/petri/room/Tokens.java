package petri.room;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;

/** Secrets and room codes. Only a token's hash is stored or looked up, so timing says nothing about the token. */
public final class Tokens {
    private static final int TOKEN_BYTES = 24;
    private static final int CODE_LENGTH = 8;
    /** Without 0, 1, i, l and o, which people mix up. */
    private static final String CODE_CHARACTERS = "23456789abcdefghjkmnpqrstuvwxyz";

    private Tokens() {}

    public static String newToken(Random random) {
        byte[] bytes = new byte[TOKEN_BYTES];
        random.nextBytes(bytes);
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
    }

    public static String hash(String token) {
        try {
            return Base64.getEncoder()
                    .encodeToString(MessageDigest.getInstance("SHA-256").digest(token.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    public static boolean matches(String token, String hash) {
        return MessageDigest.isEqual(hash(token).getBytes(UTF_8), hash.getBytes(UTF_8));
    }

    static String newRoomId(Random random) {
        return random.ints(CODE_LENGTH, 0, CODE_CHARACTERS.length())
                .mapToObj(index -> CODE_CHARACTERS.substring(index, index + 1))
                .collect(Collectors.joining());
    }

    /** A room's id from its code as someone typed it. */
    public static String roomId(String code) {
        String id = code.toLowerCase(Locale.ROOT).replace("-", "");
        if (id.length() != CODE_LENGTH || !id.chars().allMatch(c -> CODE_CHARACTERS.indexOf(c) >= 0)) {
            throw RoomStore.noSuchRoom();
        }
        return id;
    }
}
