package petri.room;

import picocli.CommandLine.Option;

/** Every bound that an operator can move, with its flag and default. Nothing changes them once the server has started. */
public final class Limits {
    public static final long MIB = 1 << 20;

    @Option(names = "--no-rate-limits", description = "Lift the limits for each address and player.")
    public boolean noRateLimits;

    @Option(names = "--max-message-bytes", description = "Size of a socket message.")
    public int messageBytes = 1 << 20;

    @Option(names = "--max-body-bytes", description = "Size of a request body.")
    public int bodyBytes = 8 << 20;

    @Option(names = "--max-json-depth", description = "Nesting of JSON.")
    public int jsonDepth = 16;

    @Option(names = "--max-command-cells", description = "Cells in one command.")
    public int commandCells = 20_000;

    @Option(names = "--max-frame-bytes", description = "Size of a frame.")
    public int frameBytes = 4 << 20;

    @Option(names = "--hello-seconds", description = "Time for a socket to say hello.")
    public int helloSeconds = 10;

    @Option(names = "--silence-seconds", description = "Time for which a socket may read nothing.")
    public int silenceSeconds = 30;

    @Option(names = "--commands-per-second", description = "Commands from one player.")
    public int commandsPerSecond = 60;

    @Option(names = "--cells-per-second", description = "Cells that one player edits.")
    public int cellsPerSecond = 250_000;

    @Option(names = "--connections-per-address", description = "Open sockets from one address.")
    public int connectionsPerAddress = 128;

    @Option(names = "--requests-per-second", description = "API requests and new sockets from one address.")
    public int requestsPerSecond = 200;

    @Option(names = "--rooms-per-hour", description = "New rooms from one address.")
    public int roomsPerHour = 200;

    @Option(names = "--guesses-per-minute", description = "Room codes that one address gets wrong.")
    public int guessesPerMinute = 60;

    @Option(names = "--uploads-per-minute", description = "Pattern files from one address.")
    public int uploadsPerMinute = 240;

    @Option(names = "--max-players", description = "Connected players in a room, spectators aside.")
    public int playersPerRoom = 64;

    @Option(names = "--max-connections", description = "Open sockets on this server.")
    public int connections = 10_000;

    @Option(names = "--max-live-rooms", description = "Rooms awake at once.")
    public int liveRooms = 2000;

    @Option(names = "--max-board-mib", description = "Memory for all live boards; 0 is half of the heap.")
    public int boardMib;

    @Option(names = "--max-plane-tiles", description = "Live 64x64 tiles on one plane.")
    public int planeTiles = 4096;

    @Option(names = "--max-stored-rooms", description = "Rooms in storage.")
    public int storedRooms = 100_000;

    @Option(names = "--max-stored-mib", description = "Storage for all rooms; at the cap, new ones are refused.")
    public int storedMib = 10_240;

    @Option(names = "--history-kib", description = "History kept for each room.")
    public int historyKib = 32_768;

    @Option(names = "--max-upload-mib", description = "Storage for all uploaded patterns.")
    public int uploadMib = 256;

    @Option(names = "--max-transfer-mib", description = "Memory for large bodies on their way in or out.")
    public int transferMib = 48;

    @Option(names = "--max-replays", description = "Replays, exports and forks under way at once.")
    public int replays = 2;

    @Option(names = "--max-uploads", description = "Pattern files being read at once.")
    public int uploads = 2;

    @Option(names = "--max-bots", description = "Hosted bots at once.")
    public int bots = 64;

    @Option(names = "--hibernate-seconds", description = "Time for which an empty room stays awake.")
    public int hibernateSeconds = 30;

    @Option(names = "--expire-days", description = "Delete rooms unused for this long; 0 is never.")
    public int expireDays;

    public long boardBytes() {
        return boardMib > 0 ? boardMib * MIB : Runtime.getRuntime().maxMemory() / 2;
    }

    public long historyBytes() {
        return historyKib * 1024L;
    }
}
