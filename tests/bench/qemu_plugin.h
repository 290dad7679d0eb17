/* As much of QEMU 7.2's plugin interface as the counter needs; Debian 12 has no header for it.
 * A QEMU that no longer has this version of the interface refuses the plugin. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum {
    QEMU_PLUGIN_VERSION = 1
};

enum qemu_plugin_op {
    QEMU_PLUGIN_INLINE_ADD_U64
};

struct qemu_info_t;
struct qemu_plugin_tb; /* a block of translated code */

/* The plugin defines these. Installing returns 0 on success. */
extern int qemu_plugin_version;
int qemu_plugin_install(uint64_t plugin, const struct qemu_info_t *info, int argc, char **argv);

/* QEMU defines these. */
void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t plugin,
                                           void (*translated)(uint64_t, struct qemu_plugin_tb *));
void qemu_plugin_register_vcpu_tb_exec_inline(struct qemu_plugin_tb *block, enum qemu_plugin_op op,
                                              void *counter, uint64_t amount);
size_t qemu_plugin_tb_n_insns(const struct qemu_plugin_tb *block);
void qemu_plugin_register_atexit_cb(uint64_t plugin, void (*ended)(uint64_t, void *),
                                    void *context);
