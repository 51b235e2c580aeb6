// For the lab's x86 kernel: a MODEL of the counter registers, beneath the unmodified drivers.
// lab_counters=intel, hybrid or amd turns it on. Under QEMU's -icount the TSC counts instructions,
// so cycles and instructions both follow it. No other event counts, and a timer stands in for the
// PMI. The registers are those of Intel's SDM, volume 3, and AMD's APM, volume 2.
// The counters have the habits of lab_habits.c.
#include <asm/irq_regs.h>
#include <asm/paravirt.h>
#include <linux/hrtimer.h>
#include <linux/lab_habits.h>

#include "perf_event.h"

#define GENERAL 8
#define FIXED 4
#define WIDTH 48
#define WRAP BIT_ULL(WIDTH)
#define FIXED_SLOTS 3
// Less, and the task would not run between two expiries.
#define SHORTEST_WAIT_NS 4000

static enum { NONE, INTEL, HYBRID, AMD } vendor;

struct model {
	u64 select[GENERAL], count[GENERAL + FIXED];
	u64 fixed_control, global_control, global_status;
	u64 counted_until;
	s32 drift_ppm;
	bool in_user_mode, interrupt_pending;
	struct hrtimer timer;
};
static DEFINE_PER_CPU(struct model, models);

struct setting {
	bool user, kernel, interrupts;
};

static int global_bit(int counter)
{
	return counter < GENERAL ? counter : INTEL_PMC_IDX_FIXED + counter - GENERAL;
}

static bool follows_the_tsc(u64 select)
{
	u16 event = select;

	return event == 0xc0 || event == (vendor == AMD ? 0x76 : 0x3c);
}

static int general_counters(void)
{
	return vendor == AMD ? AMD64_NUM_COUNTERS_CORE : lab_usable_counters(vendor == HYBRID ? 6 : 4);
}

static struct setting setting_of(const struct model *m, int counter)
{
	u64 bits;

	if (vendor != AMD && !(m->global_control & BIT_ULL(global_bit(counter))))
		return (struct setting){};
	if (counter >= GENERAL) {
		bits = counter - GENERAL == FIXED_SLOTS ? 0 : m->fixed_control >> 4 * (counter - GENERAL);
		return (struct setting){ .kernel = bits & 1, .user = bits & 2, .interrupts = bits & 8 };
	}
	if (lab_host_holds(counter, general_counters()))
		return (struct setting){};
	bits = m->select[counter];
	if (!(bits & ARCH_PERFMON_EVENTSEL_ENABLE) || !follows_the_tsc(bits))
		return (struct setting){};
	return (struct setting){ .user = bits & ARCH_PERFMON_EVENTSEL_USR,
				 .kernel = bits & ARCH_PERFMON_EVENTSEL_OS,
				 .interrupts = bits & ARCH_PERFMON_EVENTSEL_INT };
}

static void advance(struct model *m, u64 now)
{
	const s64 elapsed = now - m->counted_until;
	int i;

	for (i = 0; i < GENERAL + FIXED; i++) {
		struct setting setting = setting_of(m, i);

		if (!(m->in_user_mode ? setting.user : setting.kernel))
			continue;
		m->count[i] += elapsed + elapsed * m->drift_ppm / LAB_MILLION;
		if (m->count[i] < WRAP)
			continue;
		m->count[i] &= WRAP - 1;
		m->global_status |= BIT_ULL(global_bit(i));
		m->interrupt_pending |= setting.interrupts;
	}
	m->counted_until = now;
}

static enum hrtimer_restart expire(struct hrtimer *timer);

static void await_next_overflow(struct model *m)
{
	u64 nearest = m->interrupt_pending ? 0 : U64_MAX;
	int i;

	for (i = 0; i < GENERAL + FIXED; i++) {
		if (setting_of(m, i).interrupts)
			nearest = min(nearest, WRAP - m->count[i]);
	}
	if (nearest == U64_MAX)
		return;
	if (!m->timer.function) {
		hrtimer_init(&m->timer, CLOCK_MONOTONIC, HRTIMER_MODE_REL_PINNED_HARD);
		m->timer.function = expire;
	}
	nearest = max_t(u64, nearest + lab_skid(), SHORTEST_WAIT_NS);
	hrtimer_start(&m->timer, nearest, HRTIMER_MODE_REL_PINNED_HARD);
}

static enum hrtimer_restart expire(struct hrtimer *timer)
{
	struct model *m = this_cpu_ptr(&models);

	advance(m, rdtsc());
	if (m->interrupt_pending && get_irq_regs()) {
		m->interrupt_pending = false;
		lab_handler_dawdles();
		x86_pmu.handle_irq(get_irq_regs());
	}
	await_next_overflow(m);
	return HRTIMER_NORESTART;
}

// The model's own work counts as the kernel's.
void lab_counters_switch_mode(bool to_user)
{
	u64 now = rdtsc();
	struct model *m = this_cpu_ptr(&models);

	if (vendor == NONE)
		return;
	advance(m, now);
	m->in_user_mode = to_user;
	if (to_user)
		m->counted_until = rdtsc();
}

// Where the model keeps an MSR, or -1. No per-CPU data is touched: one MSR sets its base.
static int offset_of_msr(u32 msr)
{
#define AT(field, index) (offsetof(struct model, field) + sizeof(u64) * (index))
	if (vendor == AMD) {
		u32 index = msr - MSR_F15H_PERF_CTL;

		if (index >= 2 * AMD64_NUM_COUNTERS_CORE)
			return -1;
		return index % 2 ? AT(count, index / 2) : AT(select, index / 2);
	}
	if (msr - MSR_ARCH_PERFMON_EVENTSEL0 < GENERAL)
		return AT(select, msr - MSR_ARCH_PERFMON_EVENTSEL0);
	if (msr - MSR_ARCH_PERFMON_PERFCTR0 < GENERAL)
		return AT(count, msr - MSR_ARCH_PERFMON_PERFCTR0);
	if (msr - MSR_ARCH_PERFMON_FIXED_CTR0 < FIXED)
		return AT(count, GENERAL + msr - MSR_ARCH_PERFMON_FIXED_CTR0);
	if (msr == MSR_CORE_PERF_FIXED_CTR_CTRL)
		return AT(fixed_control, 0);
	if (msr == MSR_CORE_PERF_GLOBAL_CTRL)
		return AT(global_control, 0);
	if (msr == MSR_CORE_PERF_GLOBAL_STATUS || msr == MSR_CORE_PERF_GLOBAL_OVF_CTRL)
		return AT(global_status, 0);
	return -1;
}

static u64 access_msr(u32 msr, const u64 *written)
{
	unsigned long flags;
	struct model *m;
	u64 *kept, value;

	local_irq_save(flags);
	m = this_cpu_ptr(&models);
	kept = (void *)m + offset_of_msr(msr);
	advance(m, rdtsc());
	if (written) {
		m->drift_ppm = lab_drift_ppm();
		if (msr == MSR_CORE_PERF_GLOBAL_OVF_CTRL)
			*kept &= ~*written;
		else if (msr - MSR_ARCH_PERFMON_PERFCTR0 < GENERAL)
			*kept = (s64)(s32)*written & (WRAP - 1);
		else
			*kept = *written & (kept >= m->count && kept < m->count + GENERAL + FIXED ? WRAP - 1 : ~0ULL);
		await_next_overflow(m);
	}
	value = *kept;
	local_irq_restore(flags);
	return value;
}

static u64 model_read_msr(unsigned int msr)
{
	return offset_of_msr(msr) < 0 ? native_read_msr(msr) : access_msr(msr, NULL);
}

static u64 model_read_msr_safe(unsigned int msr, int *error)
{
	*error = 0;
	return offset_of_msr(msr) < 0 ? native_read_msr_safe(msr, error) : access_msr(msr, NULL);
}

static int model_write_msr_safe(unsigned int msr, u32 low, u32 high)
{
	u64 value = (u64)high << 32 | low;

	if (offset_of_msr(msr) < 0)
		return native_write_msr_safe(msr, low, high);
	access_msr(msr, &value);
	return 0;
}

static void model_write_msr(unsigned int msr, u32 low, u32 high)
{
	if (offset_of_msr(msr) < 0)
		native_write_msr(msr, low, high);
	else
		model_write_msr_safe(msr, low, high);
}

static u64 model_read_pmc(int index)
{
	if (vendor == AMD)
		return access_msr(MSR_F15H_PERF_CTR + 2 * index, NULL);
	if (index & INTEL_PMC_FIXED_RDPMC_BASE)
		return access_msr(MSR_ARCH_PERFMON_FIXED_CTR0 + (index & 0xff), NULL);
	return access_msr(MSR_ARCH_PERFMON_PERFCTR0 + index, NULL);
}

static void model_cpuid(u32 *eax, u32 *ebx, u32 *ecx, u32 *edx)
{
	enum { PERF_CTR_EXT_CORE = BIT(23), HYBRID_PART = BIT(15), ATOM = 0x20, CORE = 0x40 };
	const u32 leaf = *eax, subleaf = *ecx;

	native_cpuid(eax, ebx, ecx, edx);
	if (vendor == AMD) {
		if (leaf == 0x80000001)
			*ecx |= PERF_CTR_EXT_CORE;
	} else if (leaf == 0xa) {
		// The driver gives a hybrid part's large cores two general counters more, and one fixed.
		union cpuid10_eax general = { .split = { 2, general_counters(), WIDTH, 7 } };
		union cpuid10_edx fixed = { .split = { 3, WIDTH } };

		*eax = general.full;
		*ebx = *ecx = 0;
		*edx = fixed.full;
	} else if (vendor == HYBRID && leaf == 7 && subleaf == 0) {
		*edx |= HYBRID_PART;
	} else if (vendor == HYBRID && leaf == 0x1a) {
		const u32 apic_id = native_cpuid_ebx(1) >> 24;

		*eax = (apic_id == 0 ? CORE : ATOM) << 24;
	}
}

static int __init choose_model(char *name)
{
	vendor = !strcmp(name, "amd") ? AMD : !strcmp(name, "hybrid") ? HYBRID : INTEL;
	pv_ops.cpu.cpuid = model_cpuid;
	pv_ops.cpu.read_msr = model_read_msr;
	pv_ops.cpu.read_msr_safe = model_read_msr_safe;
	pv_ops.cpu.write_msr = model_write_msr;
	pv_ops.cpu.write_msr_safe = model_write_msr_safe;
	pv_ops.cpu.read_pmc = model_read_pmc;
	return 0;
}
early_param("lab_counters", choose_model);
