package petri.terminal.dialog;

import petri.terminal.console.Input;

/** Asks before something is lost. Only {@code y} agrees, so a repeated key cannot. */
public record Question(String text, Runnable action) implements Dialog {
    @Override
    public boolean press(Input.Key key) {
        if (key.is("y") || key.is("Y")) {
            action.run();
        }
        return false;
    }

    @Override
    public String prompt() {
        return text + " (y/n)";
    }

    @Override
    public String keys() {
        return "y yes  any other key no  F1 quit";
    }
}
