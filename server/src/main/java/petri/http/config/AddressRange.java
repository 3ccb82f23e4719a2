package petri.http.config;

import java.math.BigInteger;
import java.net.InetAddress;
import java.net.UnknownHostException;
import petri.error.InvalidInputException;

/** The addresses that begin with the same bits as {@code base}. */
public record AddressRange(InetAddress base, int prefixBits) {
    /** Reads a CIDR range such as {@code 10.0.0.0/8}, or one address or host name. */
    public static AddressRange parse(String text) {
        String[] parts = text.strip().split("/", 2);
        InetAddress base;
        try {
            base = InetAddress.getByName(parts[0]);
        } catch (UnknownHostException e) {
            throw new InvalidInputException(InvalidInputException.quote(parts[0]) + " is not an address");
        }
        if (parts.length == 1) {
            return new AddressRange(base, bitsOf(base));
        }
        if (parts[0].isEmpty() || !parts[1].matches("\\d{1,3}") || Integer.parseInt(parts[1]) > bitsOf(base)) {
            throw new InvalidInputException(InvalidInputException.quote(text)
                    + " is not a range: that is an address, a slash and a number from 0 to " + bitsOf(base));
        }
        return new AddressRange(base, Integer.parseInt(parts[1]));
    }

    boolean contains(InetAddress address) {
        return bitsOf(address) == bitsOf(base) && prefixOf(address).equals(prefixOf(base));
    }

    private BigInteger prefixOf(InetAddress address) {
        return new BigInteger(1, address.getAddress()).shiftRight(bitsOf(address) - prefixBits);
    }

    private static int bitsOf(InetAddress address) {
        return address.getAddress().length * Byte.SIZE;
    }
}
