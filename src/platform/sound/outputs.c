/* Lists the sound cards, and the monitors that they know of. */
#include "base/text.h"
#include "platform/sound/pcm.h"
#include "platform/sound_devices.h"

#include <alsa/asoundlib.h>

/* The ELD is the part of a monitor's EDID that the display driver hands to the sound driver. */
enum {
    ELD_NAME_LENGTH = 4,  /* its low five bits */
    ELD_FORMAT_COUNT = 5, /* its high four bits */
    ELD_MONITOR_ID = 16,
    ELD_NAME = 20,
    MAX_PCM_DEVICES = 32,
};

static void add(struct sound_outputs *outputs, struct sound_output output) {
    if (outputs->count < MAX_SOUND_OUTPUTS) {
        text_make_printable(output.label);
        outputs->list[outputs->count++] = output;
    }
}

static bool can_play(snd_ctl_t *card, int pcm_device) {
    snd_pcm_info_t *info = NULL;
    snd_pcm_info_alloca(&info);
    snd_pcm_info_set_device(info, pcm_device);
    snd_pcm_info_set_stream(info, SND_PCM_STREAM_PLAYBACK);
    return snd_ctl_pcm_info(card, info) == 0;
}

/* False if the device is no HDMI or DisplayPort socket. With no monitor to be heard there, the
 * output's `monitor_id` is left alone. */
static bool read_monitor(snd_ctl_t *card, int pcm_device, struct sound_output *output) {
    snd_ctl_elem_value_t *value = NULL;
    snd_ctl_elem_value_alloca(&value);
    snd_ctl_elem_value_set_interface(value, SND_CTL_ELEM_IFACE_PCM);
    snd_ctl_elem_value_set_name(value, "ELD");
    snd_ctl_elem_value_set_device(value, pcm_device);
    if (snd_ctl_elem_read(card, value) < 0) {
        return false;
    }
    const uint8_t *eld = snd_ctl_elem_value_get_bytes(value);
    if (eld[ELD_FORMAT_COUNT] >> 4 != 0) {
        memcpy(&output->monitor_id, eld + ELD_MONITOR_ID, sizeof output->monitor_id);
        snprintf(output->label, sizeof output->label, "%.*s", eld[ELD_NAME_LENGTH] & 0x1f,
                 (const char *)eld + ELD_NAME);
    }
    return true;
}

static void add_card(struct sound_outputs *outputs, snd_ctl_t *card,
                     const snd_ctl_card_info_t *info) {
    const char *id = snd_ctl_card_info_get_id(info);
    const char *driver = snd_ctl_card_info_get_driver(info);
    struct sound_output whole = {0};
    snprintf(whole.device.name, SOUND_DEVICE_BYTES, "sysdefault:CARD=%s", id);
    snprintf(whole.label, sizeof whole.label, "%s", snd_ctl_card_info_get_name(info));
    if (can_play(card, 0)) {
        add(outputs, whole);
    }
    if (strcmp(driver, "vc4-hdmi") == 0) {
        return; /* On a Pi, each socket is a card of its own. */
    }
    /* HD Audio sockets may be muted until they are opened by the name "hdmi". */
    bool is_hd_audio = strcmp(driver, "HDA-Intel") == 0;
    int socket = 0;
    for (int pcm_device = 0; pcm_device < MAX_PCM_DEVICES; pcm_device++) {
        struct sound_output monitor = {0};
        snprintf(monitor.device.name, SOUND_DEVICE_BYTES, "%s:CARD=%s,DEV=%d",
                 is_hd_audio ? "hdmi" : "plughw", id, is_hd_audio ? socket : pcm_device);
        socket += read_monitor(card, pcm_device, &monitor);
        if (monitor.monitor_id != 0) {
            add(outputs, monitor);
        }
    }
}

void sound_outputs_find(struct sound_outputs *outputs) {
    *outputs = (struct sound_outputs){0};
    pcm_silence_library();
    snd_ctl_card_info_t *info = NULL;
    snd_ctl_card_info_alloca(&info);
    for (int number = -1; snd_card_next(&number) == 0 && number >= 0;) {
        char name[16];
        snprintf(name, sizeof name, "hw:%d", number);
        snd_ctl_t *card = NULL;
        if (snd_ctl_open(&card, name, SND_CTL_NONBLOCK) == 0) {
            if (snd_ctl_card_info(card, info) == 0) {
                add_card(outputs, card, info);
            }
            snd_ctl_close(card);
        }
    }
}
