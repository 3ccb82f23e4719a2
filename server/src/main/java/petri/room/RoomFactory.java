package petri.room;

import java.time.Duration;
import java.util.Random;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import petri.broadcast.FrameSource;
import petri.broadcast.LocalAudience;
import petri.chat.ChatLog;
import petri.game.Event;
import petri.game.Game;
import petri.journal.CheckpointSchedule;
import petri.journal.History;
import petri.journal.Journal;
import petri.journal.RoomStore;
import petri.journal.ThumbnailStyle;
import petri.limits.Allowances;
import petri.limits.BoardMemory;
import petri.limits.ChatAllowances;
import petri.limits.Limit;
import petri.limits.Limits;
import petri.room.mailbox.Mailbox;
import petri.room.session.AnswerQueue;
import petri.room.session.PlayerSessions;
import petri.ruling.Rulings;
import petri.runtime.Meters;
import petri.runtime.NanoClock;
import petri.runtime.WorkQueue;

/** Puts a room's parts together, and gives each what it uses. */
public final class RoomFactory {
    /** Each step of a lesson leaves a board empty for every pupil. This is still enough for a reload. */
    private static final int CLASS_BOARD_AWAKE_SECONDS = 5;

    private final Limits limits;
    private final RoomStore store;
    private final History history;
    private final Allowances allowances;
    private final ChatAllowances chatAllowances;
    private final BotLauncher botLauncher;
    private final Supplier<Rulings> rulings;
    private final WorkQueue queue;
    private final FailedCommands failures = new FailedCommands();
    private final Meters meters;
    private final NanoClock clock;
    private final Random random;

    public RoomFactory(
            Limits limits,
            RoomStore store,
            History history,
            Allowances allowances,
            ChatAllowances chatAllowances,
            BotLauncher botLauncher,
            Supplier<Rulings> rulings,
            WorkQueue queue,
            Meters meters,
            NanoClock clock,
            Random random) {
        this.limits = limits;
        this.store = store;
        this.history = history;
        this.allowances = allowances;
        this.chatAllowances = chatAllowances;
        this.botLauncher = botLauncher;
        this.rulings = rulings;
        this.queue = queue;
        this.meters = meters;
        this.clock = clock;
        this.random = random;
    }

    /** A room around a game that has been replayed to its stored end. It has no thread yet, and has written nothing. */
    public Room create(
            RoomStore.StoredRoom stored,
            Game game,
            CheckpointSchedule checkpoints,
            BoardMemory.Account account,
            @Nullable ClassRules rules) {
        var mailbox = new Mailbox<RoomMessage>(meters);
        var sessions = new PlayerSessions();
        var announcements = new Announcements();
        var chatLog = new ChatLog(store.chat(stored.id()));
        var thumbnails = rules == null ? ThumbnailStyle.WHOLE : ThumbnailStyle.CLOSE_UP;
        var journal = new Journal(stored, game, chatLog, checkpoints, thumbnails, store, clock.now());
        var writer = new GameWriter(game, journal);
        var memory = new RoomMemory(game, writer, account, limits.get(Limit.PLANE_TILES));
        if (!memory.coversBoard()) {
            throw BoardMemory.full();
        }
        var frames = new FrameSource(game.board(), 0, game.moment(), limits.get(Limit.FRAME_BYTES));
        var local =
                new LocalAudience(frames, meters, connection -> mailbox.signal(new RoomMessage.Drained(connection)));
        var audiences = new Audiences(frames, local);
        var chat = new Chat(stored.id(), game, chatLog, sessions, audiences, chatAllowances);
        var answers = new AnswerQueue(game, journal, frames);
        var ticker = new Ticker(game, writer, journal, announcements, memory, clock, meters);
        var bots = new HostedBots(game, botLauncher, random);
        var supervision = new Supervision(game, writer, sessions, chat, rulings);
        var admission = new Admission(
                stored,
                game,
                writer,
                new Enrolment(game, writer, bots, rulings, limits),
                supervision,
                sessions,
                answers,
                rulings,
                random);
        var enforcer = new Enforcer(stored.id(), rulings, game, writer, sessions, admission, chat);
        var publisher = new Publisher(stored, game, frames, sessions, audiences, announcements, chat, enforcer, limits);
        var sources = new CommandSources(stored.id(), store, history, queue, random, limits.get(Limit.PLANE_TILES));
        var commandLimits = new CommandLimits(stored.id(), game, journal, allowances, failures, memory, botLauncher);
        var steps = new StepAnswers(game, writer, sessions, commandLimits, answers, announcements, meters);
        var jumps = new Jumps(
                stored.id(),
                game,
                writer,
                memory,
                steps,
                queue,
                limits,
                clock,
                () -> mailbox.signal(new RoomMessage.SliceEnded()));
        var commands = new CommandHandler(
                game,
                writer,
                sessions,
                admission,
                enforcer,
                supervision,
                commandLimits,
                sources,
                answers,
                announcements,
                chat,
                ticker,
                steps,
                meters);
        var reader = new MessageReader(
                mailbox,
                writer,
                journal,
                sessions,
                audiences,
                admission,
                enforcer,
                supervision,
                commands,
                answers,
                ticker,
                clock);
        writer.apply(new Event.AllDisconnected());
        if (game.mode().needsUpgrade()) {
            writer.apply(new Event.Upgraded());
        }
        if (rules != null) {
            supervision.follow(rules);
        }
        int awakeSeconds = limits.get(Limit.HIBERNATE_SECONDS);
        Duration hibernateAfter =
                Duration.ofSeconds(rules == null ? awakeSeconds : Math.min(awakeSeconds, CLASS_BOARD_AWAKE_SECONDS));
        return new Room(
                mailbox,
                reader,
                ticker,
                jumps,
                steps,
                sources,
                bots,
                memory,
                journal,
                publisher,
                answers,
                audiences,
                sessions,
                clock,
                meters,
                hibernateAfter);
    }
}
