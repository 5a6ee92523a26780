/* A touch panel for the emulated device, since QEMU has none. Each line of standard input is
 * "X Y MILLISECONDS": a finger at that place, from 0 to 4095, for that long.
 * With any argument it poses as a mouse, as resistive panels do. */

#include <err.h>
#include <fcntl.h>
#include <linux/uinput.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

static int panel;
static struct input_event events[16];
static size_t queued;

static void control(unsigned long request, unsigned long argument) {
    if (ioctl(panel, request, argument) < 0) err(1, "ioctl");
}

static void add_axis(int code, int maximum) {
    struct uinput_abs_setup axis = {.code = code, .absinfo.maximum = maximum};
    control(UI_ABS_SETUP, (unsigned long)&axis);
}

static void queue(int type, int code, int value) {
    events[queued++] = (struct input_event){.type = type, .code = code, .value = value};
}

static void flush(void) {
    if (write(panel, events, queued * sizeof *events) < 0) err(1, "write");
    queued = 0;
}

int main(int count, char **) {
    int as_mouse = count > 1, button = as_mouse ? BTN_LEFT : BTN_TOUCH;
    if ((panel = open("/dev/uinput", O_WRONLY)) < 0) err(1, "/dev/uinput");
    control(UI_SET_EVBIT, EV_KEY);
    control(UI_SET_KEYBIT, button);
    control(UI_SET_EVBIT, EV_ABS);
    add_axis(ABS_X, 4095);
    add_axis(ABS_Y, 4095);
    if (!as_mouse) {
        control(UI_SET_PROPBIT, INPUT_PROP_DIRECT);
        add_axis(ABS_MT_SLOT, 4);
        add_axis(ABS_MT_TRACKING_ID, 65535);
        add_axis(ABS_MT_POSITION_X, 4095);
        add_axis(ABS_MT_POSITION_Y, 4095);
    }
    struct uinput_setup identity = {.id.bustype = BUS_VIRTUAL, .name = "Test panel"};
    control(UI_DEV_SETUP, (unsigned long)&identity);
    control(UI_DEV_CREATE, 0);

    /* The kernel drops the events of axes that the panel lacks. */
    for (int x, y, hold, touch = 0; scanf("%d %d %d", &x, &y, &hold) == 3; touch++) {
        queue(EV_ABS, ABS_MT_TRACKING_ID, touch);
        queue(EV_ABS, ABS_MT_POSITION_X, x);
        queue(EV_ABS, ABS_MT_POSITION_Y, y);
        queue(EV_ABS, ABS_X, x);
        queue(EV_ABS, ABS_Y, y);
        queue(EV_KEY, button, 1);
        queue(EV_SYN, SYN_REPORT, 0);
        /* A tap goes in one write, or a slow emulator could stretch it into a long press. */
        if (hold) {
            flush();
            usleep(hold * 1000);
        }
        queue(EV_ABS, ABS_MT_TRACKING_ID, -1);
        queue(EV_KEY, button, 0);
        queue(EV_SYN, SYN_REPORT, 0);
        flush();
    }
}
