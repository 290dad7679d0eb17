/* A plugin for qemu-user: when the emulated program ends, prints how many instructions it ran.
 * The count is exact only for a program with one thread. */
#include "qemu_plugin.h"

#include <inttypes.h>
#include <stdio.h>

int qemu_plugin_version = QEMU_PLUGIN_VERSION;

static uint64_t instructions;

/* A block is straight-line code, so one addition each time it runs counts all of it. */
static void instrument_block(uint64_t plugin, struct qemu_plugin_tb *block) {
    (void)plugin;
    qemu_plugin_register_vcpu_tb_exec_inline(block, QEMU_PLUGIN_INLINE_ADD_U64, &instructions,
                                             qemu_plugin_tb_n_insns(block));
}

static void print_total(uint64_t plugin, void *context) {
    (void)plugin;
    (void)context;
    fprintf(stderr, "instructions=%" PRIu64 "\n", instructions);
}

int qemu_plugin_install(uint64_t plugin, const struct qemu_info_t *info, int argc, char **argv) {
    (void)info;
    (void)argc;
    (void)argv;
    qemu_plugin_register_vcpu_tb_trans_cb(plugin, instrument_block);
    qemu_plugin_register_atexit_cb(plugin, print_total, NULL);
    return 0;
}
