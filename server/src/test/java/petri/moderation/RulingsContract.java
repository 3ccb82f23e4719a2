package petri.moderation;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import petri.Api;
import petri.QuickPlayer;
import petri.Script;
import petri.TestClass;
import petri.TestOperator;
import petri.protocol.CloseCode;
import petri.runtime.Tokens;

/** What rulings do, whether the operator and the players use one server or two nodes. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class RulingsContract {
    static final String[] FLAGS = {"--admin-token", TestOperator.TOKEN, "--quick-match", QuickPlayer.SHORT_MATCH};
    private static final int TURNED_AWAY = CloseCode.TURNED_AWAY.number();

    /** Where the rooms are played. */
    abstract Api server();

    /** Where the operator works. */
    abstract Api other();

    TestOperator operator() {
        return new TestOperator(other());
    }

    @Test
    void anyRoomIsFoundByItsNameOrItsCode() {
        Api.Made hidden = server().create("{'name':'Café 100% hidden'}");
        Api.Made listed = server().create("{'name':'Cafe open','listed':true}");
        assertThat(ids(operator().get("rooms?q=CAFE"))).containsExactlyInAnyOrder(hidden.id(), listed.id());
        assertThat(ids(operator().get("rooms?q=cafe&listed=true"))).containsExactly(listed.id());
        assertThat(ids(operator().get("rooms?q=0%25"))).containsExactly(hidden.id());
        String code = new StringBuilder(hidden.id().toUpperCase(Locale.ROOT))
                .insert(4, '-')
                .toString();
        assertThat(ids(operator().get("rooms?q=" + code))).containsExactly(hidden.id());
        JsonNode second = operator().get("rooms?q=cafe&offset=1&limit=1");
        assertThat(ids(second)).hasSize(1);
        assertThat(second.get("total").asInt()).isEqualTo(2);
    }

    @Test
    void aHostCannotUndoARulingUntilItIsLifted() {
        Api.Made room = server().create("{'name':'Insult','listed':true}");
        Script host = server().host(room);
        operator().rule(room, "{'name':'Renamed','listable':false}");
        assertThat(other().get(room.path()).json().get("name").asText()).isEqualTo("Renamed");
        assertThat(ids(server().get("/api/rooms?limit=100").json())).doesNotContain(room.id());
        JsonNode told =
                host.latest("room", state -> state.at("/room/name").asText().equals("Renamed"));
        assertThat(told.at("/room/listed").asBoolean()).isFalse();
        assertThat(host.next("locks")).isEqualTo(Api.parse("{\"type\":\"locks\",\"name\":true,\"listed\":true}"));
        assertThat(other().host(room).next("locks").get("listed").asBoolean()).isTrue();
        assertThat(host.outcome("configure", "'listed':true")).isEqualTo("forbidden");
        assertThat(host.outcome("configure", "'name':'Insult'")).isEqualTo("forbidden");
        host.act("configure", "'name':'Renamed','listed':false,'closed':true");

        operator().rule(room, "{}");
        assertThat(host.next("locks").get("listed").asBoolean()).isFalse();
        assertThat(server().get(room.path()).json().get("name").asText()).isEqualTo("Renamed");
        host.act("configure", "'name':'Polite','listed':true");
        assertThat(ids(other().get("/api/rooms?q=polite").json())).containsExactly(room.id());
    }

    @Test
    void aSleepingRoomIsRenamedAtOnce() {
        Api.Made room = server().create("{'name':'Dormant insult','listed':true}");
        operator().rule(room, "{'name':'Dormant dish'}");
        assertThat(server().get("/api/rooms?q=dormant").json().findValuesAsText("name"))
                .containsExactly("Dormant dish");
    }

    @Test
    void aSharedPuzzleTakesItsRoomsNewNameAsItsTitle() {
        Api.Made made = server().create(
                        "{'mode':'puzzle','puzzle':{'title':'Rude riddle','text':'Blink.','goal':{'kind':'period','period':2}}}");
        Script author = server().host(made);
        author.act("place", "'cells':[[1,1],[2,1],[3,1]]");
        author.act("submit");
        String shared = server().post("/api/puzzles", "{'room':'" + made.id() + "'}")
                .json()
                .get("id")
                .asText();
        operator().call("PUT", "rooms/" + shared + "/ruling", "{'name':'Riddle'}");
        assertThat(server().get("/api/puzzles/" + shared).json().get("title").asText())
                .isEqualTo("Riddle");
        assertThat(server().get("/p/" + shared).body()).contains("\"Riddle\"").doesNotContain("Rude");
    }

    @Test
    void theAdminTokenDeletesAnyRoom() {
        Api.Made room = server().create("{}");
        Script player = server().script(room);
        assertThat(operator().request("DELETE", room.path(), "").status()).isEqualTo(204);
        assertThat(player.closeCode()).isEqualTo(CloseCode.NO_SUCH_ROOM.number());
    }

    @Test
    void aClassIsFoundAndDeletedAsAWhole() {
        TestClass taught = TestClass.create(server());
        TestClass.Tablet pupil = taught.join("Ada");
        String board = pupil.room(0);
        assertThat(ids(operator().get("rooms?q=" + board))).isEmpty();
        assertThat(server().get("/api/rooms/" + board + "/picture.png").status())
                .isEqualTo(403);
        assertThat(server().get("/r/" + board).body()).doesNotContain("og:image");
        assertThat(operator()
                        .get("classes?q=" + taught.code())
                        .at("/classes/0/pupils")
                        .asInt())
                .isEqualTo(1);

        operator().call("DELETE", "classes/" + taught.code(), "");
        assertThat(pupil.socket().closeCode()).isEqualTo(CloseCode.NO_SUCH_ROOM.number());
        assertThat(operator().get("classes?q=" + taught.code()).get("total").asInt())
                .isZero();
    }

    @Test
    void aBannedKeyIsPutOutEverywhereUntilTheBanIsLifted() {
        Api.Made room = server().create("{}");
        Api.Made elsewhere = server().create("{}");
        Script bystander = server().script(room);
        server().script(elsewhere);
        String key = "'key':'" + QuickPlayer.keyOf("Troll") + "'";
        Script troll = server().script(room, key, "'name':'Troll'");
        Script watching = other().script(elsewhere, key, "'role':'spectator'");
        troll.send("{'type':'chat','text':'An insult'}");
        bystander.next("chat");

        String ban = operator().banKey(operator().person(room, "Troll"));
        assertTurnedAway(troll, "banned");
        assertTurnedAway(watching, "banned");
        Api.eventually(() -> assertThat(bystander.all("chatHistory")).hasSize(2));
        assertThat(server().script(room).next("chatHistory").get("lines")).isEmpty();
        assertTurnedAway(other().connect(room.id()).hello(key), "banned");
        assertTurnedAway(server().connect(room.id()).hello(troll.tokenField()), "banned");
        assertTurnedAway(server().connect(elsewhere.id()).hello(watching.tokenField()), "banned");
        for (String route : List.of("/api/quick-match", "/api/rooms", "/api/puzzles/blink/open", "/api/classes")) {
            assertThat(other().post(route, "{" + key + "}").status()).as(route).isEqualTo(403);
        }
        assertThat(bystander.isClosed()).isFalse();

        operator().call("DELETE", "bans/" + ban, "");
        Api.eventually(() -> assertThat(
                        server().post("/api/quick-match", "{" + key + "}").status())
                .isEqualTo(200));
        new QuickPlayer(server(), "Troll").withdraw();
        assertThat(server().script(room, key, troll.tokenField()).welcome().at("/player/id"))
                .isEqualTo(troll.welcome().at("/player/id"));
    }

    @Test
    void aBannedNameCanBeNeitherKeptNorTakenInAnySpelling() {
        Api.Made room = server().create("{}");
        Script bystander = server().script(room);
        Script renamed = server().script(room);
        renamed.act("profile", "'name':'Bad Word'");
        Script watcher = other().script(room, "'name':'badword'", "'role':'spectator'");

        operator().banName("BadWord");
        assertTurnedAway(renamed, "name_banned");
        assertTurnedAway(watcher, "name_banned");
        assertTurnedAway(server().connect(room.id()).hello("'name':'b.ä.d\u200b ＷORD!'"), "name_banned");
        assertThat(bystander.outcome("profile", "'name':'BAD_WORD'")).isEqualTo("name_banned");
        bystander.act("profile", "'name':'Bad Wordsmith'");
        assertThat(server().script(room, renamed.tokenField())
                        .welcome()
                        .at("/player/name")
                        .asText())
                .isEqualTo("Guest");
        other().script(room, watcher.tokenField()).send("{'type':'chat','text':'Back again'}");
        assertThat(bystander.next("chat").get("name").asText()).isEqualTo("Guest");
    }

    @Test
    void aRoomTurnsAwayWhomAnotherNodeHasYetToHearOf() {
        Api.Made room = other().create("{}");
        other().script(room);
        operator().banName("Latecomer");
        Script late = server().connect(room.id()).hello("'name':'Latecomer'");
        assertTurnedAway(late, "name_banned");
        assertThat(late.all("welcome")).isEmpty();
    }

    @Test
    void theLadderShowsNoBannedKeyOrName() {
        String replay = "/api/matches/"
                + QuickPlayer.duel(server(), "Cheat", server(), "Slur").play();
        server().get(replay);
        String link = replay.replace("/api/matches/", "/m/");
        assertThat(other().get(link).body()).contains("<meta property=\"og:title\" content=\"Cheat vs Slur\" />");
        JsonNode leaders = operator().get("leaders");
        assertThat(leaders.toString()).doesNotContain(Tokens.hash(QuickPlayer.keyOf("Cheat")));

        String nameBan = operator().banName("slur");
        assertThat(other().get("/api/ladder").body()).contains("Cheat").doesNotContain("Slur");
        assertThat(other().get(replay).body()).doesNotContain("Slur");
        assertThat(other().get(link).body()).contains("Cheat vs Guest");
        assertThat(new QuickPlayer(other(), "Cheat").record().toString()).doesNotContain("Slur");
        String keyBan = operator().banKey(leaders.at("/leaders/0/person"));
        assertThat(other().get("/api/ladder").body()).doesNotContain("Cheat");
        assertThat(new QuickPlayer(other(), "Cheat")
                        .record()
                        .at("/standing/rank")
                        .isNull())
                .isTrue();

        Stream.of(nameBan, keyBan).forEach(ban -> operator().call("DELETE", "bans/" + ban, ""));
        assertThat(other().get("/api/ladder").json().get("leaders").findValuesAsText("name"))
                .containsExactly("Cheat", "Slur");
    }

    @Test
    void whoeverKeepsTheHostTokenIsMarkedWhileTheRoomExists() {
        Api.Made room = server().create("{}");
        Api.Made elsewhere = server().create("{}");
        Map.of("Owner", room, "Visitor", elsewhere).forEach((name, hosted) -> {
            String person = "'key':'" + QuickPlayer.keyOf(name) + "','name':'" + name + "'";
            server().post(
                            "/api/browser",
                            "{" + person + ",'hostTokens':{'" + hosted.id() + "':'" + hosted.hostToken() + "'}}");
            server().script(room, person);
        });
        server().script(room).act("toggle", "'x':1,'y':1");
        String id = operator().report(room);

        assertThat(hosts(operator().get("rooms/" + room.id() + "/company"))).containsExactly("Owner");
        assertThat(hosts(operator().get("reports").at("/reports/0/company"))).containsExactly("Owner");
        operator().request("DELETE", room.path(), "");
        assertThat(hosts(operator().get("reports").at("/reports/0/company"))).isEmpty();
        operator().call("DELETE", "reports/" + id, "");
    }

    @Test
    void aReportKeepsItsEvidenceAfterTheRoomHasGone() {
        Api.Made room = server().create("{'name':'Reported'}");
        String key = QuickPlayer.keyOf("Bully");
        Script bully = server().script(room, "'key':'" + key + "'", "'name':'Bully'");
        bully.send("{'type':'chat','text':'A threat'}");
        bully.act("toggle", "'x':1,'y':1");
        String id = operator().report(room);
        server().request("DELETE", room.path(), new byte[0], "Authorization", "Bearer " + room.hostToken());

        JsonNode report = operator().get("reports").at("/reports/0");
        assertThat(report.get("roomName").asText()).isEqualTo("Reported");
        assertThat(report.at("/company/chat/0/text").asText()).isEqualTo("A threat");
        assertThat(report.at("/thumbnail/bounds/x").asInt()).isEqualTo(1);
        assertThat(report.has("room")).isFalse();
        assertThat(report.toString()).doesNotContain(key, Tokens.hash(key));
        String ban = operator().banKey(report.at("/company/chat/0/speaker"));
        assertThat(operator().banKey(report.at("/company/people/0"))).isEqualTo(ban);
        assertThat(operator().get("bans?q=BULL").findValuesAsText("id")).containsExactly(ban);

        operator().call("DELETE", "reports/" + id, "");
        assertThat(operator().get("reports").findValuesAsText("id")).doesNotContain(id);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "POST | bans | {} | 400",
                "POST | bans | {'name':'guest'} | 400",
                "POST | bans | {'name':'a\\nb'} | 400",
                "POST | bans | {'name':'Ada','player':'not a handle'} | 400",
                "POST | bans | {'name':'Ada','player':'abcd'} | 400",
                "DELETE | bans/none | {} | 404",
                "DELETE | classes/abcdefgh | {} | 404",
                "DELETE | reports/none | {} | 404",
                "DELETE | reports | {} | 400",
                "PUT | rooms/abcdefgh/ruling | {} | 404",
                "PUT | rooms/abcdefgh/ruling | {'listable':'no'} | 400",
                "GET | rooms?limit=101 | {} | 400"
            })
    void badInputIsRefused(String method, String route, String body, int status) {
        assertThat(operator().request(method, "/api/admin/" + route, body).status())
                .isEqualTo(status);
    }

    static List<String> ids(JsonNode page) {
        return page.get("rooms").findValuesAsText("id");
    }

    private static void assertTurnedAway(Script script, String code) {
        assertThat(script.closeCode()).isEqualTo(TURNED_AWAY);
        assertThat(script.next("error").get("code").asText()).isEqualTo(code);
    }

    private static List<String> hosts(JsonNode company) {
        return company.get("people")
                .valueStream()
                .filter(person -> person.get("host").asBoolean())
                .map(person -> person.get("name").asText())
                .toList();
    }
}
