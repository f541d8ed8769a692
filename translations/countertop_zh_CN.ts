<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Cast</name>
    <message>
        <source>Total</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>CPU %1</source>
        <translation>CPU %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>CounterPlots</name>
    <message>
        <source>Plots of the counters</source>
        <translation>计数器图表</translation>
    </message>
    <message>
        <source>Display has them as a table.</source>
        <translation>可在“显示”中改为表格。</translation>
    </message>
    <message>
        <source>This session counts nothing. Drag over the strip above to select a time.</source>
        <translation>此会话没有计数。在上方的条带上拖动可选择时间。</translation>
    </message>
    <message>
        <source>Waiting for the first reading…</source>
        <translation>正在等待第一次读数…</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>最高 %1</translation>
    </message>
    <message>
        <source>min %1 · max %2</source>
        <translation>最小 %1 · 最大 %2</translation>
    </message>
    <message>
        <source>mean %1 · %2</source>
        <translation>平均 %1 · %2</translation>
    </message>
    <message>
        <source>%1 (estimated)</source>
        <translation>%1（估算）</translation>
    </message>
    <message>
        <source>Not measured here</source>
        <translation>此处未测量</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>%1 (%2) changed its user or privileges as it started, and the kernel stopped measuring it there</source>
        <translation>%1（%2）在启动时更改了用户或权限，内核从那时起停止了测量</translation>
    </message>
    <message>
        <source>%1 (per thread)</source>
        <translation>%1（每线程）</translation>
    </message>
    <message>
        <source>%1 (sampled)</source>
        <translation>%1（采样）</translation>
    </message>
    <message>
        <source>%1 and more</source>
        <translation>%1 等</translation>
    </message>
    <message>
        <source>%1 belongs to another version of Countertop</source>
        <translation>%1 属于另一个版本的 Countertop</translation>
    </message>
    <message>
        <source>%1 events are given by name</source>
        <translation>%1 的事件须按名称指定</translation>
    </message>
    <message>
        <source>%1 has changed since the program was built, to judge by its date</source>
        <translation>从日期看，%1 在程序构建之后已被修改</translation>
    </message>
    <message>
        <source>%1 has changed since the recording</source>
        <translation>%1 在记录之后已被修改</translation>
    </message>
    <message>
        <source>%1 has changed since the recording, so its lines may not be those that ran</source>
        <translation>%1 在记录之后已被修改，其中的行可能不是当时运行的代码</translation>
    </message>
    <message>
        <source>%1 has gone since the recording</source>
        <translation>%1 在记录之后已不存在</translation>
    </message>
    <message>
        <source>%1 has names in only one of the two, so its functions cannot be matched</source>
        <translation>%1 只在其中一方有名称，因此无法匹配其函数</translation>
    </message>
    <message>
        <source>%1 has no code at the offset %2</source>
        <translation>%1 在偏移 %2 处没有代码</translation>
    </message>
    <message>
        <source>%1 has no event or term &quot;%2&quot;</source>
        <translation>%1 没有事件或参数“%2”</translation>
    </message>
    <message>
        <source>%1 has the unknown key &quot;%2&quot;</source>
        <translation>%1 含有未知的键“%2”</translation>
    </message>
    <message>
        <source>%1 has too few counters for %2, so they take turns and their counts are estimates</source>
        <translation>%1 的计数器不足以容纳 %2，它们将轮流计数，结果为估算值</translation>
    </message>
    <message>
        <source>%1 is a thread of process %2</source>
        <translation>%1 是进程 %2 的线程</translation>
    </message>
    <message>
        <source>%1 is damaged (%2)</source>
        <translation>%1已损坏（%2）</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 不是%2</translation>
    </message>
    <message>
        <source>%1 is not a Countertop session: %2</source>
        <translation>%1 不是 Countertop 会话：%2</translation>
    </message>
    <message>
        <source>%1 is not a readable ELF program or library</source>
        <translation>%1 不是可读的 ELF 程序或库</translation>
    </message>
    <message>
        <source>%1 is not attached</source>
        <translation>未附加到 %1</translation>
    </message>
    <message>
        <source>%1 is not here</source>
        <translation>本机上没有 %1</translation>
    </message>
    <message>
        <source>%1 is of another build, so it is not used</source>
        <translation>%1 来自另一次构建，因此未被使用</translation>
    </message>
    <message>
        <source>%1 is recorded already, as a descendant of another process</source>
        <translation>%1 已作为另一进程的后代被记录</translation>
    </message>
    <message>
        <source>%1 is the only one attached</source>
        <translation>%1 是唯一附加的进程</translation>
    </message>
    <message>
        <source>%1 must be a number from 0 to %2</source>
        <translation>%1 必须是 0 到 %2 之间的数</translation>
    </message>
    <message>
        <source>%1 must be an object in braces</source>
        <translation>%1 必须是花括号中的对象</translation>
    </message>
    <message>
        <source>%1 samples could not be read, or are of events beyond the first 255</source>
        <translation>有 %1 个样本无法读取，或属于前 255 个之外的事件</translation>
    </message>
    <message>
        <source>%1 that missed %2</source>
        <translation>未命中%2的%1</translation>
    </message>
    <message>
        <source>%1 that went to %2</source>
        <translation>访问%2的%1</translation>
    </message>
    <message>
        <source>%1 was cut short</source>
        <translation>%1被截断了</translation>
    </message>
    <message>
        <source>%1 was written by a newer version of Countertop</source>
        <translation>%1 由较新版本的 Countertop 写入</translation>
    </message>
    <message>
        <source>%1 watches a variable of the first program only, not of %2, which was started from it</source>
        <translation>%1 只监视第一个程序的变量，不监视由它启动的 %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1: address %2, %3 bytes</source>
        <translation>%1：地址 %2，%3 字节</translation>
    </message>
    <message>
        <source>%1: type %2, config %3</source>
        <translation>%1：类型 %2，config %3</translation>
    </message>
    <message>
        <source>%1; in %2, %3 each</source>
        <translation>%1；单位 %2，每次 %3</translation>
    </message>
    <message>
        <source>%1; read on CPUs %2</source>
        <translation>%1；在 CPU %2 上读取</translation>
    </message>
    <message>
        <source>, in thousandths</source>
        <translation>，以千分之一计</translation>
    </message>
    <message>
        <source>/%1 is not the process&apos;s own file: %2</source>
        <translation>/%1 不是该进程自己的文件：%2</translation>
    </message>
    <message>
        <source>A config may have at most %1 events</source>
        <translation>一个配置最多可有 %1 个事件</translation>
    </message>
    <message>
        <source>A config needs from 1 to %1 events</source>
        <translation>一个配置需要 1 到 %1 个事件</translation>
    </message>
    <message>
        <source>A flight recorder rewrites its file, so it cannot write to a pipe or device</source>
        <translation>循环记录会重写其文件，因此不能写入管道或设备</translation>
    </message>
    <message>
        <source>A hardware event by the code in the CPU&apos;s manual, such as r01c2</source>
        <translation>按 CPU 手册中的编码指定的硬件事件，例如 r01c2</translation>
    </message>
    <message>
        <source>A marker&apos;s name may have at most %1 bytes</source>
        <translation>标记名称最多 %1 字节</translation>
    </message>
    <message>
        <source>A program can be launched only by a new recording</source>
        <translation>只有新的记录才能启动程序</translation>
    </message>
    <message>
        <source>A regular expression may have 500 characters, one repeated group, one count of up to 99, and no back-reference</source>
        <translation>正则表达式最多 500 个字符、一个重复分组、一个不超过 99 的次数，且不能有反向引用</translation>
    </message>
    <message>
        <source>A rule stopped the recording</source>
        <translation>一条规则停止了记录</translation>
    </message>
    <message>
        <source>A session can have at most 255 sampled events</source>
        <translation>一个会话最多可有 255 个采样事件</translation>
    </message>
    <message>
        <source>A uprobe needs a place in a readable file: %1</source>
        <translation>uprobe 需要可读文件中的一个位置：%1</translation>
    </message>
    <message>
        <source>Access was not unlocked: %1 ended with status %2</source>
        <translation>未能解锁访问权限：%1 以状态 %2 结束</translation>
    </message>
    <message>
        <source>Access was not unlocked: %1 ended with status %2 and said: %3</source>
        <translation>未能解锁访问权限：%1 以状态 %2 结束，并提示：%3</translation>
    </message>
    <message>
        <source>Access was not unlocked: %1 is missing</source>
        <translation>未能解锁访问权限：缺少 %1</translation>
    </message>
    <message>
        <source>Access was not unlocked: no polkit agent is running to ask for an administrator&apos;s password</source>
        <translation>未能解锁访问权限：没有正在运行的 polkit 代理来询问管理员密码</translation>
    </message>
    <message>
        <source>Access was not unlocked: polkit refused the authorization</source>
        <translation>未能解锁访问权限：polkit 拒绝了授权</translation>
    </message>
    <message>
        <source>Access was not unlocked: the password prompt was cancelled</source>
        <translation>未能解锁访问权限：密码输入已取消</translation>
    </message>
    <message>
        <source>Access was not unlocked: this system has no working polkit</source>
        <translation>未能解锁访问权限：此系统没有可用的 polkit</translation>
    </message>
    <message>
        <source>Access was not unlocked: this system has no working polkit and no sudo</source>
        <translation>未能解锁访问权限：此系统既没有可用的 polkit，也没有 sudo</translation>
    </message>
    <message>
        <source>Add one</source>
        <translation>请添加一个</translation>
    </message>
    <message>
        <source>An action has no setting &quot;%1&quot;</source>
        <translation>动作没有设置项“%1”</translation>
    </message>
    <message>
        <source>An action stopped the recording</source>
        <translation>一个动作停止了记录</translation>
    </message>
    <message>
        <source>An event spec may have at most %1 characters</source>
        <translation>事件描述最多 %1 个字符</translation>
    </message>
    <message>
        <source>Arm part</source>
        <translation>Arm 型号</translation>
    </message>
    <message>
        <source>Attach to it now, with full access</source>
        <translation>请以完全访问权限重新附加</translation>
    </message>
    <message>
        <source>Attach to them to see the rest</source>
        <translation>附加到它们可查看其余部分</translation>
    </message>
    <message>
        <source>Attached to %1 here</source>
        <translation>在此附加到 %1</translation>
    </message>
    <message>
        <source>Back-end stalls</source>
        <translation>后端停顿</translation>
    </message>
    <message>
        <source>Before Linux 6.12, samples of processes cannot hold counters, so a sample shows those of the reading after it</source>
        <translation>在 Linux 6.12 之前，进程的样本不能携带计数器，因此样本显示其后一次读数的值</translation>
    </message>
    <message>
        <source>Bits %1 of config%2</source>
        <translation>config%2 的第 %1 位</translation>
    </message>
    <message>
        <source>Branch miss ratio</source>
        <translation>分支预测失败率</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>Branches completed</source>
        <translation>已完成的分支</translation>
    </message>
    <message>
        <source>Branches that were predicted wrongly</source>
        <translation>预测错误的分支</translation>
    </message>
    <message>
        <source>Breakpoint</source>
        <translation>断点</translation>
    </message>
    <message>
        <source>Broken pipe</source>
        <translation>管道已断开</translation>
    </message>
    <message>
        <source>Build or install it again</source>
        <translation>请重新构建或安装</translation>
    </message>
    <message>
        <source>CPU efficiency</source>
        <translation>CPU 效率</translation>
    </message>
    <message>
        <source>CPU time and context switches include the kernel&apos;s share</source>
        <translation>CPU 时间和上下文切换包含内核的部分</translation>
    </message>
    <message>
        <source>CPU time per switch</source>
        <translation>每次切换的 CPU 时间</translation>
    </message>
    <message>
        <source>CPU time, page faults and switches, with call stacks</source>
        <translation>CPU 时间、缺页和切换，含调用栈</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>缓存</translation>
    </message>
    <message>
        <source>Cache accesses, mostly at the last level</source>
        <translation>缓存访问，通常指末级缓存</translation>
    </message>
    <message>
        <source>Cache miss ratio</source>
        <translation>缓存未命中率</translation>
    </message>
    <message>
        <source>Cache misses and the code that causes them</source>
        <translation>缓存未命中及其来源代码</translation>
    </message>
    <message>
        <source>Cache misses, mostly at the last level</source>
        <translation>缓存未命中，通常指末级缓存</translation>
    </message>
    <message>
        <source>Caches</source>
        <translation>缓存</translation>
    </message>
    <message>
        <source>Call countertop_label(NULL, 0) early on, and record it as its own user</source>
        <translation>请尽早调用 countertop_label(NULL, 0)，并以该进程的用户身份记录</translation>
    </message>
    <message>
        <source>Calls into the kernel and who makes them</source>
        <translation>对内核的调用及其调用者</translation>
    </message>
    <message>
        <source>Calls of a function of the target; uretprobe counts its returns</source>
        <translation>对目标中某个函数的调用；uretprobe 统计其返回</translation>
    </message>
    <message>
        <source>Cannot allocate memory</source>
        <translation>无法分配内存</translation>
    </message>
    <message>
        <source>Cannot connect an event to the buffer of CPU %1: %2</source>
        <translation>无法将事件连接到 CPU %1 的缓冲区：%2</translation>
    </message>
    <message>
        <source>Cannot count %1: %2</source>
        <translation>无法计数 %1：%2</translation>
    </message>
    <message>
        <source>Cannot define a uprobe: %1</source>
        <translation>无法定义 uprobe：%1</translation>
    </message>
    <message>
        <source>Cannot find task %1: %2</source>
        <translation>找不到任务 %1：%2</translation>
    </message>
    <message>
        <source>Cannot import %1: %2</source>
        <translation>无法导入 %1：%2</translation>
    </message>
    <message>
        <source>Cannot launch %1 in %2: there is no such folder</source>
        <translation>无法在 %2 中启动 %1：没有这个文件夹</translation>
    </message>
    <message>
        <source>Cannot launch %1: %2</source>
        <translation>无法启动 %1：%2</translation>
    </message>
    <message>
        <source>Cannot launch %1: it is not an executable file</source>
        <translation>无法启动 %1：它不是可执行文件</translation>
    </message>
    <message>
        <source>Cannot launch %1: there is no such program%2</source>
        <translation>无法启动 %1：没有这个程序%2</translation>
    </message>
    <message>
        <source>Cannot make a temporary file: %1</source>
        <translation>无法创建临时文件：%1</translation>
    </message>
    <message>
        <source>Cannot map a buffer of %1 KiB: %2</source>
        <translation>无法映射 %1 KiB 的缓冲区：%2</translation>
    </message>
    <message>
        <source>Cannot map buffers for samples: RLIMIT_MEMLOCK (ulimit -l) and kernel.perf_event_mlock_kb are used up</source>
        <translation>无法映射样本缓冲区：RLIMIT_MEMLOCK（ulimit -l）和 kernel.perf_event_mlock_kb 已用尽</translation>
    </message>
    <message>
        <source>Cannot measure %1 on %2: %3</source>
        <translation>无法在 %2 上测量 %1：%3</translation>
    </message>
    <message>
        <source>Cannot measure %1: %2</source>
        <translation>无法测量 %1：%2</translation>
    </message>
    <message>
        <source>Cannot measure process %1, which has exited: %2</source>
        <translation>无法测量已退出的进程 %1：%2</translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation>无法打开 %1：%2</translation>
    </message>
    <message>
        <source>Cannot open /%1: %2</source>
        <translation>无法打开 /%1：%2</translation>
    </message>
    <message>
        <source>Cannot open tracefs, which is not mounted on /sys/kernel/tracing: %1</source>
        <translation>无法打开 tracefs，它未挂载在 /sys/kernel/tracing：%1</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>Cannot read the event &quot;%1&quot;: %2</source>
        <translation>无法解析事件“%1”：%2</translation>
    </message>
    <message>
        <source>Cannot read the event &quot;%1&quot;: %2 takes a number, and only for an event that is sampled</source>
        <translation>无法解析事件“%1”：%2 需要一个数，且只适用于采样事件</translation>
    </message>
    <message>
        <source>Cannot read the metric &quot;%1&quot;: write it as NAME=FORMULA, such as IPC=instructions/cycles</source>
        <translation>无法解析指标“%1”：请写成 名称=公式，例如 IPC=instructions/cycles</translation>
    </message>
    <message>
        <source>Cannot read the rule &quot;%1&quot;</source>
        <translation>无法解析规则“%1”</translation>
    </message>
    <message>
        <source>Cannot read: %1</source>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>Cannot run %1: %2</source>
        <translation>无法运行 %1：%2</translation>
    </message>
    <message>
        <source>Cannot sample %1: %2</source>
        <translation>无法采样 %1：%2</translation>
    </message>
    <message>
        <source>Cannot set up a buffer for CPU %1: %2</source>
        <translation>无法为 CPU %1 建立缓冲区：%2</translation>
    </message>
    <message>
        <source>Cannot use &quot;%1&quot;</source>
        <translation>无法使用“%1”</translation>
    </message>
    <message>
        <source>Cannot use &quot;%1&quot;: %2</source>
        <translation>无法使用“%1”：%2</translation>
    </message>
    <message>
        <source>Cannot use the config %1: %2</source>
        <translation>无法使用配置 %1：%2</translation>
    </message>
    <message>
        <source>Cannot use the metric &quot;%1&quot;: %2</source>
        <translation>无法使用指标“%1”：%2</translation>
    </message>
    <message>
        <source>Cannot use the preset &quot;%1&quot;</source>
        <translation>无法使用预设“%1”</translation>
    </message>
    <message>
        <source>Cannot use the rule &quot;%1&quot;: %2</source>
        <translation>无法使用规则“%1”：%2</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>Cannot write: %1</source>
        <translation>无法写入：%1</translation>
    </message>
    <message>
        <source>Check its name, or give its full path</source>
        <translation>请检查名称，或给出完整路径</translation>
    </message>
    <message>
        <source>Check its permissions</source>
        <translation>请检查其权限</translation>
    </message>
    <message>
        <source>Check that it runs from a shell</source>
        <translation>请检查它能否在 shell 中运行</translation>
    </message>
    <message>
        <source>Check the file&apos;s name and who may read it</source>
        <translation>请检查文件名及其读取权限</translation>
    </message>
    <message>
        <source>Choose a .ctop file that Countertop recorded</source>
        <translation>请选择由 Countertop 记录的 .ctop 文件</translation>
    </message>
    <message>
        <source>Choose a lower frequency</source>
        <translation>请选择较低的频率</translation>
    </message>
    <message>
        <source>Choose another</source>
        <translation>请另选一个</translation>
    </message>
    <message>
        <source>Choose another name or folder</source>
        <translation>请选择其他名称或文件夹</translation>
    </message>
    <message>
        <source>Choose from %1</source>
        <translation>请从 %1 中选择</translation>
    </message>
    <message>
        <source>Choose that process, or record the thread alone</source>
        <translation>请选择该进程，或只记录这个线程</translation>
    </message>
    <message>
        <source>Choose threads or CPUs, not both</source>
        <translation>请只选择线程或只选择 CPU</translation>
    </message>
    <message>
        <source>Clock cycles at a constant reference speed</source>
        <translation>恒定参考频率下的时钟周期</translation>
    </message>
    <message>
        <source>Clock cycles at the core&apos;s current speed</source>
        <translation>核心当前频率下的时钟周期</translation>
    </message>
    <message>
        <source>Clock cycles of the bus</source>
        <translation>总线的时钟周期</translation>
    </message>
    <message>
        <source>Clock speed</source>
        <translation>时钟频率</translation>
    </message>
    <message>
        <source>Context switches into another cgroup</source>
        <translation>切换到另一 cgroup 的上下文切换</translation>
    </message>
    <message>
        <source>Count it instead</source>
        <translation>请改为计数</translation>
    </message>
    <message>
        <source>Count it too, or correct the name</source>
        <translation>请同时对它计数，或更正名称</translation>
    </message>
    <message>
        <source>Countertop reads its own sessions, perf.data, the text of perf script, folded stacks and pprof</source>
        <translation>Countertop 可读取自己的会话、perf.data、perf script 文本、折叠栈和 pprof</translation>
    </message>
    <message>
        <source>Counting it needs more open files than RLIMIT_NOFILE allows</source>
        <translation>对它计数所需的打开文件数超过了 RLIMIT_NOFILE 的限制</translation>
    </message>
    <message>
        <source>Counts are approximate: the target kept starting threads during the attach, and some may have been missed</source>
        <translation>计数为近似值：附加期间目标不断创建线程，可能有遗漏</translation>
    </message>
    <message>
        <source>Counts are not split by CPU</source>
        <translation>计数不按 CPU 细分</translation>
    </message>
    <message>
        <source>Counts are not split by CPU, nor for threads born during the recording</source>
        <translation>计数不按 CPU 细分，也不为记录期间创建的线程细分</translation>
    </message>
    <message>
        <source>Counts were not kept for this choice of threads and CPUs</source>
        <translation>没有保存这种线程与 CPU 组合的计数</translation>
    </message>
    <message>
        <source>Counts with fractions were rounded</source>
        <translation>带小数的计数已四舍五入</translation>
    </message>
    <message>
        <source>Cycles in which the core waited for data or a free unit</source>
        <translation>核心等待数据或空闲执行单元的周期</translation>
    </message>
    <message>
        <source>Cycles in which the core waited for instructions</source>
        <translation>核心等待指令的周期</translation>
    </message>
    <message>
        <source>Descendants were still running when the recording ended: %1</source>
        <translation>记录结束时仍有后代进程在运行：%1</translation>
    </message>
    <message>
        <source>Detached from %1 here</source>
        <translation>在此与 %1 分离</translation>
    </message>
    <message>
        <source>Device or resource busy</source>
        <translation>设备或资源忙</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>是不是指 %1？</translation>
    </message>
    <message>
        <source>Disk quota exceeded</source>
        <translation>超出磁盘配额</translation>
    </message>
    <message>
        <source>Enable any controller in its parent&apos;s cgroup.subtree_control</source>
        <translation>请在其父级的 cgroup.subtree_control 中启用任意控制器</translation>
    </message>
    <message>
        <source>End other recordings, or raise the limit</source>
        <translation>请结束其他记录，或提高限制</translation>
    </message>
    <message>
        <source>End that tool and try again</source>
        <translation>请结束该工具后重试</translation>
    </message>
    <message>
        <source>End that, or watch fewer addresses</source>
        <translation>请将其结束，或减少监视的地址</translation>
    </message>
    <message>
        <source>Exec format error</source>
        <translation>可执行文件格式错误</translation>
    </message>
    <message>
        <source>Faults per CPU millisecond</source>
        <translation>每 CPU 毫秒的缺页数</translation>
    </message>
    <message>
        <source>File exists</source>
        <translation>文件已存在</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>文件名过长</translation>
    </message>
    <message>
        <source>File too large</source>
        <translation>文件过大</translation>
    </message>
    <message>
        <source>For exact ones, remove events or pin those that matter</source>
        <translation>若要精确值，请移除部分事件或固定重要的事件</translation>
    </message>
    <message>
        <source>For lines and inlined frames, build it with -g, or supply its debug file</source>
        <translation>若要行号和内联帧，请用 -g 构建，或提供其调试文件</translation>
    </message>
    <message>
        <source>Free some space, or choose another folder</source>
        <translation>请释放一些空间，或选择其他文件夹</translation>
    </message>
    <message>
        <source>From here on, %1 is sampled at a frequency of %2</source>
        <translation>从此处起，%1 以频率 %2 采样</translation>
    </message>
    <message>
        <source>From here on, %1 is sampled with a period of %2</source>
        <translation>从此处起，%1 以周期 %2 采样</translation>
    </message>
    <message>
        <source>Front-end stalls</source>
        <translation>前端停顿</translation>
    </message>
    <message>
        <source>Full access was unlocked here</source>
        <translation>在此解锁了完全访问权限</translation>
    </message>
    <message>
        <source>Full detail needs %1 open files, but RLIMIT_NOFILE (ulimit -Hn) allows %2 in all</source>
        <translation>完整细节需要打开 %1 个文件，但 RLIMIT_NOFILE（ulimit -Hn）总共只允许 %2 个</translation>
    </message>
    <message>
        <source>Function not implemented</source>
        <translation>功能未实现</translation>
    </message>
    <message>
        <source>Generated code has no names</source>
        <translation>生成的代码没有名称</translation>
    </message>
    <message>
        <source>Give an address or a file</source>
        <translation>请给出地址或文件</translation>
    </message>
    <message>
        <source>Give its path below %1</source>
        <translation>请给出它在 %1 之下的路径</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>硬件</translation>
    </message>
    <message>
        <source>Have its runtime write a perf map or a jitdump; for .NET, set DOTNET_PerfMapEnabled=1</source>
        <translation>请让其运行时写出 perf map 或 jitdump；对于 .NET，请设置 DOTNET_PerfMapEnabled=1</translation>
    </message>
    <message>
        <source>How much work each cycle does, and where the core stalls</source>
        <translation>每个周期完成多少工作，以及核心在何处停顿</translation>
    </message>
    <message>
        <source>If it is the right one after all, locate it</source>
        <translation>如果它确实是正确的文件，请手动定位</translation>
    </message>
    <message>
        <source>If samples are lost or stacks cut, raise the limit</source>
        <translation>如果样本丢失或栈被截断，请提高限制</translation>
    </message>
    <message>
        <source>If that will do, give the length: mem:%1/%2:%3</source>
        <translation>如果这样足够，请给出长度：mem:%1/%2:%3</translation>
    </message>
    <message>
        <source>Import both, and compare them</source>
        <translation>请分别导入两者再比较</translation>
    </message>
    <message>
        <source>Import it on a machine like the one that recorded it</source>
        <translation>请在与记录时同类的机器上导入</translation>
    </message>
    <message>
        <source>Import what perf script prints of it instead</source>
        <translation>请改为导入 perf script 的输出</translation>
    </message>
    <message>
        <source>Import with --kallsyms FILE</source>
        <translation>请使用 --kallsyms 文件 导入</translation>
    </message>
    <message>
        <source>Inlined frames need the shared debug file %1, which is missing</source>
        <translation>内联帧需要共享调试文件 %1，但该文件缺失</translation>
    </message>
    <message>
        <source>Inlined frames need the split DWARF file %1, which is missing or of another build</source>
        <translation>内联帧需要分离的 DWARF 文件 %1，但它缺失或来自另一次构建</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>输入/输出错误</translation>
    </message>
    <message>
        <source>Install Countertop again</source>
        <translation>请重新安装 Countertop</translation>
    </message>
    <message>
        <source>Install both from the same version</source>
        <translation>请安装相同版本的两者</translation>
    </message>
    <message>
        <source>Install its debug package, set DEBUGINFOD_URLS, or supply the file</source>
        <translation>请安装其调试包、设置 DEBUGINFOD_URLS，或提供该文件</translation>
    </message>
    <message>
        <source>Install libdebuginfod to use DEBUGINFOD_URLS</source>
        <translation>要使用 DEBUGINFOD_URLS，请安装 libdebuginfod</translation>
    </message>
    <message>
        <source>Install pkexec and polkitd</source>
        <translation>请安装 pkexec 和 polkitd</translation>
    </message>
    <message>
        <source>Install pkexec and polkitd, or run countertop-cli with --elevate on a terminal</source>
        <translation>请安装 pkexec 和 polkitd，或在终端中以 --elevate 运行 countertop-cli</translation>
    </message>
    <message>
        <source>Instructions completed</source>
        <translation>已完成的指令</translation>
    </message>
    <message>
        <source>Instructions that the kernel emulated</source>
        <translation>由内核模拟的指令</translation>
    </message>
    <message>
        <source>Invalid argument</source>
        <translation>参数无效</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>这是一个目录</translation>
    </message>
    <message>
        <source>It belongs to another user or is privileged, so it needs full access</source>
        <translation>它属于其他用户或拥有特权，因此需要完全访问权限</translation>
    </message>
    <message>
        <source>It has no cost in this selection</source>
        <translation>它在此选区中没有开销</translation>
    </message>
    <message>
        <source>It has: %1</source>
        <translation>可用的有：%1</translation>
    </message>
    <message>
        <source>It has: tag=TEXT, process=NAME, user-stack=cfi|fp|no, deep-stacks=no, kernel-stack=no, scheduling, snapshot, memory, counters, limit=N, then=off|stop</source>
        <translation>可用的有：tag=文本、process=名称、user-stack=cfi|fp|no、deep-stacks=no、kernel-stack=no、scheduling、snapshot、memory、counters、limit=N、then=off|stop</translation>
    </message>
    <message>
        <source>It is an event of another CPU model (%1)</source>
        <translation>它是另一 CPU 型号（%1）的事件</translation>
    </message>
    <message>
        <source>It may be stripped or inlined, or in a library that is not loaded yet</source>
        <translation>它可能已被剥离或内联，或位于尚未加载的库中</translation>
    </message>
    <message>
        <source>It may have exited; check the number with ps</source>
        <translation>它可能已退出；请用 ps 核对编号</translation>
    </message>
    <message>
        <source>It needs full access</source>
        <translation>这需要完全访问权限</translation>
    </message>
    <message>
        <source>It needs tracepoints, and so full access</source>
        <translation>这需要跟踪点，因而需要完全访问权限</translation>
    </message>
    <message>
        <source>It never got a turn on the hardware</source>
        <translation>它从未轮到硬件计数器</translation>
    </message>
    <message>
        <source>It takes an administrator&apos;s password</source>
        <translation>这需要管理员密码</translation>
    </message>
    <message>
        <source>It takes an administrator&apos;s rights</source>
        <translation>这需要管理员权限</translation>
    </message>
    <message>
        <source>It takes: %1</source>
        <translation>可接受：%1</translation>
    </message>
    <message>
        <source>It was not counting at this time</source>
        <translation>它此时没有在计数</translation>
    </message>
    <message>
        <source>Its copies of stacks cannot be unwound here: they are of another architecture, or lack registers</source>
        <translation>其中的栈副本无法在本机回溯：它们来自另一架构，或缺少寄存器</translation>
    </message>
    <message>
        <source>Its debug file %1 was not found</source>
        <translation>未找到其调试文件 %1</translation>
    </message>
    <message>
        <source>Its download was cancelled</source>
        <translation>下载已取消</translation>
    </message>
    <message>
        <source>Its events are among the unattributed</source>
        <translation>它的事件计入了未归属部分</translation>
    </message>
    <message>
        <source>Its file could not be read during the recording</source>
        <translation>记录期间无法读取其文件</translation>
    </message>
    <message>
        <source>Its file has no build id, so nothing shows that it is still the same</source>
        <translation>其文件没有构建 ID，无法确认它未被更换</translation>
    </message>
    <message>
        <source>Its file was gone, replaced or unreadable</source>
        <translation>其文件已不存在、被替换或不可读</translation>
    </message>
    <message>
        <source>Its formula divides by zero here</source>
        <translation>其公式在此处除以零</translation>
    </message>
    <message>
        <source>Its table of sections is damaged or missing</source>
        <translation>其节表已损坏或缺失</translation>
    </message>
    <message>
        <source>Its terms are: %1</source>
        <translation>其参数有：%1</translation>
    </message>
    <message>
        <source>Java methods have no names</source>
        <translation>Java 方法没有名称</translation>
    </message>
    <message>
        <source>JavaScript functions have no names</source>
        <translation>JavaScript 函数没有名称</translation>
    </message>
    <message>
        <source>Keep one</source>
        <translation>请只保留一个</translation>
    </message>
    <message>
        <source>L1 miss ratio</source>
        <translation>L1 未命中率</translation>
    </message>
    <message>
        <source>Launch it from Countertop for exact ones</source>
        <translation>若要精确值，请从 Countertop 启动它</translation>
    </message>
    <message>
        <source>Leave out :u</source>
        <translation>请去掉 :u</translation>
    </message>
    <message>
        <source>Leave out :u or :k, or sample it instead</source>
        <translation>请去掉 :u 或 :k，或改为采样</translation>
    </message>
    <message>
        <source>Lines that are not %1 were left out: %2 in all, the first being %3</source>
        <translation>已略过不是%1的行：共 %2 行，第一处是%3</translation>
    </message>
    <message>
        <source>Link it with --build-id</source>
        <translation>请使用 --build-id 链接</translation>
    </message>
    <message>
        <source>Loads</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>Measuring whole CPUs or a cgroup needs full access</source>
        <translation>测量整个 CPU 或 cgroup 需要完全访问权限</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Mispredicted branches and where they are</source>
        <translation>预测错误的分支及其位置</translation>
    </message>
    <message>
        <source>Name a file</source>
        <translation>请指定一个文件</translation>
    </message>
    <message>
        <source>Name a program to launch</source>
        <translation>请指定要启动的程序</translation>
    </message>
    <message>
        <source>Name an event, such as page-faults</source>
        <translation>请指定一个事件，例如 page-faults</translation>
    </message>
    <message>
        <source>No lines are known for this function: its module has no debug information</source>
        <translation>此函数没有行信息：其模块没有调试信息</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>设备上没有剩余空间</translation>
    </message>
    <message>
        <source>No such device</source>
        <translation>没有那个设备</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>没有那个文件或目录</translation>
    </message>
    <message>
        <source>No such process</source>
        <translation>没有那个进程</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>不是目录</translation>
    </message>
    <message>
        <source>Not a regular file: %1</source>
        <translation>不是普通文件：%1</translation>
    </message>
    <message>
        <source>Not a tracepoint&apos;s name: %1</source>
        <translation>不是跟踪点的名称：%1</translation>
    </message>
    <message>
        <source>Nothing shows that this file is the one that was compiled</source>
        <translation>无法确认这就是当时编译的文件</translation>
    </message>
    <message>
        <source>Nothing was recorded in that time</source>
        <translation>那段时间内没有记录任何内容</translation>
    </message>
    <message>
        <source>Only an event that is counted has a value</source>
        <translation>只有计数的事件才有值</translation>
    </message>
    <message>
        <source>Only an event that is sampled has a period</source>
        <translation>只有采样的事件才有周期</translation>
    </message>
    <message>
        <source>Only totals are counted, and no stacks are sampled</source>
        <translation>只统计总数，不采样调用栈</translation>
    </message>
    <message>
        <source>Operation canceled</source>
        <translation>操作已取消</translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translation>不允许的操作</translation>
    </message>
    <message>
        <source>Operation not supported</source>
        <translation>不支持的操作</translation>
    </message>
    <message>
        <source>Other recordings share RLIMIT_MEMLOCK (ulimit -l), which leaves buffers of %1 KiB a CPU</source>
        <translation>其他记录也在占用 RLIMIT_MEMLOCK（ulimit -l），每个 CPU 的缓冲区只剩 %1 KiB</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Page faults and the code that causes them</source>
        <translation>缺页及其来源代码</translation>
    </message>
    <message>
        <source>Page faults served from memory</source>
        <translation>由内存满足的缺页</translation>
    </message>
    <message>
        <source>Page faults that waited for a disk</source>
        <translation>等待磁盘的缺页</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>权限不够</translation>
    </message>
    <message>
        <source>Points in the kernel&apos;s code, such as syscalls:sys_enter_read</source>
        <translation>内核代码中的位置，例如 syscalls:sys_enter_read</translation>
    </message>
    <message>
        <source>Prefetches</source>
        <translation>预取</translation>
    </message>
    <message>
        <source>Process %1 has no code at %2: %3</source>
        <translation>进程 %1 在 %2 处没有代码：%3</translation>
    </message>
    <message>
        <source>Put what differs in the serial number</source>
        <translation>请把不同之处放在序号中</translation>
    </message>
    <message>
        <source>RLIMIT_MEMLOCK (ulimit -l) of %1 KiB leaves %2 KiB a CPU for samples, each with up to %3 KiB of stack</source>
        <translation>RLIMIT_MEMLOCK（ulimit -l）为 %1 KiB，每个 CPU 可用 %2 KiB 存放样本，每个样本最多含 %3 KiB 的栈</translation>
    </message>
    <message>
        <source>RLIMIT_NOFILE (ulimit -Hn) leaves no room for more threads&apos; own counters, so some get their counts only when they exit</source>
        <translation>RLIMIT_NOFILE（ulimit -Hn）不足以为更多线程分配独立计数器，部分线程要到退出时才有计数</translation>
    </message>
    <message>
        <source>Raise RLIMIT_MEMLOCK (ulimit -l), or leave Countertop more CPU time</source>
        <translation>请提高 RLIMIT_MEMLOCK（ulimit -l），或给 Countertop 留出更多 CPU 时间</translation>
    </message>
    <message>
        <source>Raise RLIMIT_MEMLOCK, or record with full access</source>
        <translation>请提高 RLIMIT_MEMLOCK，或以完全访问权限记录</translation>
    </message>
    <message>
        <source>Raise RLIMIT_NOFILE (ulimit -Hn), or choose fewer events</source>
        <translation>请提高 RLIMIT_NOFILE（ulimit -Hn），或减少事件</translation>
    </message>
    <message>
        <source>Raise it if samples are lost</source>
        <translation>如果样本丢失，请提高该限制</translation>
    </message>
    <message>
        <source>Raise the limit for more</source>
        <translation>提高限制可获得更多细节</translation>
    </message>
    <message>
        <source>Raise the limit, or choose fewer events or threads</source>
        <translation>请提高限制，或减少事件或线程</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>原始</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>只读文件系统</translation>
    </message>
    <message>
        <source>Record both with the same events</source>
        <translation>请用相同的事件记录两者</translation>
    </message>
    <message>
        <source>Record for longer, pin it, or count fewer events</source>
        <translation>请延长记录时间、固定它，或减少计数的事件</translation>
    </message>
    <message>
        <source>Record it with perf record, for long enough</source>
        <translation>请用 perf record 记录足够长的时间</translation>
    </message>
    <message>
        <source>Record with full access</source>
        <translation>请以完全访问权限记录</translation>
    </message>
    <message>
        <source>Record without that option</source>
        <translation>请不带该选项记录</translation>
    </message>
    <message>
        <source>Records that it is worked out from were lost</source>
        <translation>用于推算它的记录已丢失</translation>
    </message>
    <message>
        <source>Remove events, or withhold fewer</source>
        <translation>请移除事件，或减少预留</translation>
    </message>
    <message>
        <source>Remove one of: %1</source>
        <translation>请移除其中之一：%1</translation>
    </message>
    <message>
        <source>Reservation %1 has failed or been released</source>
        <translation>预留 %1 已失败或已释放</translation>
    </message>
    <message>
        <source>Resource temporarily unavailable</source>
        <translation>资源暂时不可用</translation>
    </message>
    <message>
        <source>Restart the program with the file in place, or record with full access</source>
        <translation>请在文件就位后重启程序，或以完全访问权限记录</translation>
    </message>
    <message>
        <source>Resume it first</source>
        <translation>请先继续记录</translation>
    </message>
    <message>
        <source>Sample the program to see which, and name that one</source>
        <translation>请对程序采样以确定是哪一个，再指定它</translation>
    </message>
    <message>
        <source>Samples of single threads or whole CPUs can</source>
        <translation>单个线程或整个 CPU 的样本则可以</translation>
    </message>
    <message>
        <source>Save it as UTF-8</source>
        <translation>请保存为 UTF-8</translation>
    </message>
    <message>
        <source>Saved a copy as %1</source>
        <translation>已将副本保存为 %1</translation>
    </message>
    <message>
        <source>Say where its folder is</source>
        <translation>请指明其文件夹的位置</translation>
    </message>
    <message>
        <source>Scheduling</source>
        <translation>调度</translation>
    </message>
    <message>
        <source>See them all with: countertop-cli list</source>
        <translation>查看全部：countertop-cli list</translation>
    </message>
    <message>
        <source>See them with: countertop-cli list %1</source>
        <translation>查看方法：countertop-cli list %1</translation>
    </message>
    <message>
        <source>See what it has with: countertop-cli list</source>
        <translation>查看可用项：countertop-cli list</translation>
    </message>
    <message>
        <source>Select all threads of a name, or none</source>
        <translation>同名线程请全选或全不选</translation>
    </message>
    <message>
        <source>Software</source>
        <translation>软件</translation>
    </message>
    <message>
        <source>Some markers may be missing: their process exited within 20 ms of its first, closed the descriptor of their ring, or belongs to another user</source>
        <translation>部分标记可能缺失：其进程在第一个标记后 20 毫秒内退出、关闭了环形缓冲区的描述符，或属于其他用户</translation>
    </message>
    <message>
        <source>Some records of threads, switches and mappings were lost, so some threads may lack their own counts</source>
        <translation>部分线程、切换和映射记录已丢失，因此某些线程可能没有自己的计数</translation>
    </message>
    <message>
        <source>Split the group</source>
        <translation>请拆分该组</translation>
    </message>
    <message>
        <source>Stacks end in %1 and have no names there: the file is gone, replaced or unreadable</source>
        <translation>调用栈止于 %1 且没有名称：该文件已不存在、被替换或不可读</translation>
    </message>
    <message>
        <source>Stacks show the interpreter, not Python functions</source>
        <translation>调用栈显示的是解释器，而不是 Python 函数</translation>
    </message>
    <message>
        <source>Start Java with -XX:+PreserveFramePointer, and run &quot;jcmd %1 Compiler.perfmap&quot; while recording; or add -XX:+UnlockDiagnosticVMOptions -XX:+DumpPerfMapAtExit and record until it exits</source>
        <translation>请以 -XX:+PreserveFramePointer 启动 Java，并在记录期间运行“jcmd %1 Compiler.perfmap”；或加上 -XX:+UnlockDiagnosticVMOptions -XX:+DumpPerfMapAtExit 并记录到它退出</translation>
    </message>
    <message>
        <source>Start Node with --perf-basic-prof --interpreted-frames-native-stack</source>
        <translation>请以 --perf-basic-prof --interpreted-frames-native-stack 启动 Node</translation>
    </message>
    <message>
        <source>Start Python 3.12 or later with -X perf</source>
        <translation>请以 -X perf 启动 Python 3.12 或更高版本</translation>
    </message>
    <message>
        <source>Start a new recording</source>
        <translation>请开始新的记录</translation>
    </message>
    <message>
        <source>Start a new recording for more</source>
        <translation>如需更多，请开始新的记录</translation>
    </message>
    <message>
        <source>Start one first</source>
        <translation>请先开始一个</translation>
    </message>
    <message>
        <source>Start your desktop&apos;s agent, or run countertop-cli with --elevate on a terminal</source>
        <translation>请启动桌面的代理，或在终端中以 --elevate 运行 countertop-cli</translation>
    </message>
    <message>
        <source>Stop the recording instead</source>
        <translation>请改为停止记录</translation>
    </message>
    <message>
        <source>Stores</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>Supply a copy</source>
        <translation>请提供一份副本</translation>
    </message>
    <message>
        <source>Supply a copy of build %1</source>
        <translation>请提供构建 %1 的副本</translation>
    </message>
    <message>
        <source>Supply the build that ran</source>
        <translation>请提供当时运行的构建</translation>
    </message>
    <message>
        <source>Supply the file of the build that ran</source>
        <translation>请提供当时运行的那次构建的文件</translation>
    </message>
    <message>
        <source>Switches, wake-ups, and the stack of every wait</source>
        <translation>切换、唤醒以及每次等待的调用栈</translation>
    </message>
    <message>
        <source>System calls</source>
        <translation>系统调用</translation>
    </message>
    <message>
        <source>Take it out of the group</source>
        <translation>请将它移出该组</translation>
    </message>
    <message>
        <source>The action on %1 has taken its %2 samples</source>
        <translation>%1 的动作已采满 %2 个样本</translation>
    </message>
    <message>
        <source>The baseline has %1 threads with the names of the %2 selected</source>
        <translation>基准中有 %1 个线程与所选的 %2 个同名</translation>
    </message>
    <message>
        <source>The baseline has no stacks of %1</source>
        <translation>基准中没有 %1 的调用栈</translation>
    </message>
    <message>
        <source>The code of the kernel and of JIT compilers is not kept</source>
        <translation>不保存内核和 JIT 编译器的代码</translation>
    </message>
    <message>
        <source>The counts have fractions, so they are given in thousandths</source>
        <translation>计数带有小数，因此以千分之一为单位</translation>
    </message>
    <message>
        <source>The debug information in %1 is damaged (%2)</source>
        <translation>%1 中的调试信息已损坏（%2）</translation>
    </message>
    <message>
        <source>The descendant %1 (%2) is left out: it needs full access</source>
        <translation>已略过后代进程 %1（%2）：它需要完全访问权限</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>The file could not be read to its end: %1</source>
        <translation>无法完整读取该文件：%1</translation>
    </message>
    <message>
        <source>The helper does not open such events</source>
        <translation>辅助程序不会打开这类事件</translation>
    </message>
    <message>
        <source>The inputs of &quot;%1&quot; do not fit in one group, so they may be measured at different times</source>
        <translation>“%1”的输入无法放入同一组，因此可能在不同时间测量</translation>
    </message>
    <message>
        <source>The kernel hides its symbols</source>
        <translation>内核隐藏了其符号</translation>
    </message>
    <message>
        <source>The perf.data is cut short or damaged: %1</source>
        <translation>该 perf.data 被截断或已损坏：%1</translation>
    </message>
    <message>
        <source>The privileged helper has exited</source>
        <translation>特权辅助程序已退出</translation>
    </message>
    <message>
        <source>The privileged helper has stopped answering</source>
        <translation>特权辅助程序已无响应</translation>
    </message>
    <message>
        <source>The program %1</source>
        <translation>程序%1</translation>
    </message>
    <message>
        <source>The reader of the session has gone, so the recording was stopped</source>
        <translation>会话的读取方已离开，因此记录已停止</translation>
    </message>
    <message>
        <source>The recording goes on, but new threads and libraries may lack counts of their own and names</source>
        <translation>记录仍在继续，但新的线程和库可能没有自己的计数和名称</translation>
    </message>
    <message>
        <source>The recording has ended</source>
        <translation>记录已结束</translation>
    </message>
    <message>
        <source>The recording is over</source>
        <translation>记录已经结束</translation>
    </message>
    <message>
        <source>The recording is paused</source>
        <translation>记录已暂停</translation>
    </message>
    <message>
        <source>The recording was stopped near its memory limit of %1 MB, and is whole</source>
        <translation>记录在接近 %1 MB 的内存上限时停止，内容完整</translation>
    </message>
    <message>
        <source>The recording was stopped, and the file holds what came before</source>
        <translation>记录已停止，文件中保留了此前的内容</translation>
    </message>
    <message>
        <source>The stream</source>
        <translation>数据流</translation>
    </message>
    <message>
        <source>The symbols of that kernel were not found</source>
        <translation>未找到该内核的符号</translation>
    </message>
    <message>
        <source>The target has exited</source>
        <translation>目标已退出</translation>
    </message>
    <message>
        <source>The target wrote markers faster than they could be read, so some are missing and work labels may be out of date</source>
        <translation>目标写入标记的速度超过了读取速度，部分标记缺失，工作标签可能已过时</translation>
    </message>
    <message>
        <source>There are more than 65,535 work labels, and further ones are left out</source>
        <translation>工作标签超过 65,535 个，其余的已被略过</translation>
    </message>
    <message>
        <source>There are too few slots to give threads counters of their own, so threads born during the recording get their counts when they exit</source>
        <translation>槽位不足以为线程分配独立计数器，记录期间创建的线程要到退出时才有计数</translation>
    </message>
    <message>
        <source>There are: %1</source>
        <translation>可选的有：%1</translation>
    </message>
    <message>
        <source>There is no CPU %1</source>
        <translation>没有 CPU %1</translation>
    </message>
    <message>
        <source>There is no cgroup %1</source>
        <translation>没有 cgroup %1</translation>
    </message>
    <message>
        <source>There is no preset &quot;%1&quot;</source>
        <translation>没有预设“%1”</translation>
    </message>
    <message>
        <source>There is no process %1</source>
        <translation>没有进程 %1</translation>
    </message>
    <message>
        <source>There is no thread %1</source>
        <translation>没有线程 %1</translation>
    </message>
    <message>
        <source>This format has no times, so the order of its samples means nothing</source>
        <translation>此格式不含时间，因此样本的顺序没有意义</translation>
    </message>
    <message>
        <source>This machine has no hardware counters</source>
        <translation>本机没有硬件计数器</translation>
    </message>
    <message>
        <source>This machine has no hardware counters for it, as is usual in virtual machines</source>
        <translation>本机没有相应的硬件计数器，这在虚拟机中很常见</translation>
    </message>
    <message>
        <source>This recording covers whole CPUs, so single processes cannot be added to it</source>
        <translation>此记录覆盖整个 CPU，无法再添加单个进程</translation>
    </message>
    <message>
        <source>This recording is not written to a file, so there is no place for a copy</source>
        <translation>此记录未写入文件，因此没有存放副本的位置</translation>
    </message>
    <message>
        <source>This system lets ordinary users measure nothing (kernel.perf_event_paranoid is %1), or a container forbids it</source>
        <translation>此系统不允许普通用户测量（kernel.perf_event_paranoid 为 %1），或被容器禁止</translation>
    </message>
    <message>
        <source>This thread had no counter of its own at this time</source>
        <translation>此线程当时没有自己的计数器</translation>
    </message>
    <message>
        <source>Thread states end here, at the limit of 50 million changes</source>
        <translation>线程状态到此为止，已达到 5000 万次变化的上限</translation>
    </message>
    <message>
        <source>Time spent running on a CPU</source>
        <translation>在 CPU 上运行的时间</translation>
    </message>
    <message>
        <source>Time spent running, by each CPU&apos;s own timer</source>
        <translation>按各 CPU 自身计时器统计的运行时间</translation>
    </message>
    <message>
        <source>Times a thread left its CPU</source>
        <translation>线程离开 CPU 的次数</translation>
    </message>
    <message>
        <source>Times a thread moved to another CPU</source>
        <translation>线程迁移到另一 CPU 的次数</translation>
    </message>
    <message>
        <source>Times the kernel passed this point in its %1 code</source>
        <translation>内核经过其 %1 代码中此位置的次数</translation>
    </message>
    <message>
        <source>To record for longer, keep only the last minutes, sample less often, or raise the limit</source>
        <translation>若要记录更久，请只保留最后几分钟、降低采样频率，或提高上限</translation>
    </message>
    <message>
        <source>To watch it there, launch or attach to that program itself</source>
        <translation>若要在那里监视，请直接启动或附加到那个程序</translation>
    </message>
    <message>
        <source>Too many levels of symbolic links</source>
        <translation>符号链接的层数过多</translation>
    </message>
    <message>
        <source>Too many open files</source>
        <translation>打开的文件过多</translation>
    </message>
    <message>
        <source>Touches of memory that was not yet mapped</source>
        <translation>对尚未映射内存的访问</translation>
    </message>
    <message>
        <source>Tracepoint</source>
        <translation>跟踪点</translation>
    </message>
    <message>
        <source>Try it without modifiers</source>
        <translation>请去掉修饰符再试</translation>
    </message>
    <message>
        <source>Try it without them</source>
        <translation>请去掉它们再试</translation>
    </message>
    <message>
        <source>Try the access w or rw</source>
        <translation>请尝试访问方式 w 或 rw</translation>
    </message>
    <message>
        <source>Unaligned accesses that the kernel fixed</source>
        <translation>由内核修正的非对齐访问</translation>
    </message>
    <message>
        <source>Unlock again</source>
        <translation>请重新解锁</translation>
    </message>
    <message>
        <source>Unlock again to restore them</source>
        <translation>重新解锁即可恢复</translation>
    </message>
    <message>
        <source>Unlocking was cancelled</source>
        <translation>解锁已取消</translation>
    </message>
    <message>
        <source>Unpin or remove one of: %1</source>
        <translation>请取消固定或移除其中之一：%1</translation>
    </message>
    <message>
        <source>Update Countertop to open it</source>
        <translation>请更新 Countertop 后再打开</translation>
    </message>
    <message>
        <source>Update Countertop to use it</source>
        <translation>请更新 Countertop 后再使用</translation>
    </message>
    <message>
        <source>Uprobe</source>
        <translation>用户探针</translation>
    </message>
    <message>
        <source>Use one of: %1</source>
        <translation>请使用其中之一：%1</translation>
    </message>
    <message>
        <source>Use software events such as cpu-clock, or give the machine a virtual PMU</source>
        <translation>请使用 cpu-clock 等软件事件，或为本机启用虚拟 PMU</translation>
    </message>
    <message>
        <source>Use u (user), k (kernel), p (precise), D (pinned) or e (exclusive)</source>
        <translation>请使用 u（用户）、k（内核）、p（精确）、D（固定）或 e（独占）</translation>
    </message>
    <message>
        <source>What comes before is shown</source>
        <translation>将显示此前的内容</translation>
    </message>
    <message>
        <source>What it holds of the first %L1 s is shown</source>
        <translation>将显示其中前 %L1 秒的内容</translation>
    </message>
    <message>
        <source>Whole system</source>
        <translation>整个系统</translation>
    </message>
    <message>
        <source>Without full access, only waits of about 20 ms or more get a stack, and who ends them is not known</source>
        <translation>没有完全访问权限时，只有约 20 毫秒以上的等待才有调用栈，且无法得知由谁结束</translation>
    </message>
    <message>
        <source>Without full access, stacks and event counts cover user mode only</source>
        <translation>没有完全访问权限时，调用栈和事件计数只覆盖用户态</translation>
    </message>
    <message>
        <source>Without full access, the kernel&apos;s functions have no names</source>
        <translation>没有完全访问权限时，内核函数没有名称</translation>
    </message>
    <message>
        <source>Without full access, who ends a wait is not known</source>
        <translation>没有完全访问权限时，无法得知等待由谁结束</translation>
    </message>
    <message>
        <source>Write decimals with a point</source>
        <translation>小数请使用小数点</translation>
    </message>
    <message>
        <source>Write fewer than 100,000 a second</source>
        <translation>每秒请少于 100,000 个</translation>
    </message>
    <message>
        <source>Write it as &quot;page-faults &gt; 10000: mark&quot;, with &lt; or &gt;, and mark, sample, save or stop</source>
        <translation>请写成“page-faults &gt; 10000: mark”的形式，可用 &lt; 或 &gt;，以及 mark、sample、save 或 stop</translation>
    </message>
    <message>
        <source>Write, for example: page-faults / seconds</source>
        <translation>例如可写：page-faults / seconds</translation>
    </message>
    <message>
        <source>Writes (w), accesses (rw) or executions (x) of an address or variable</source>
        <translation>对某地址或变量的写入（w）、访问（rw）或执行（x）</translation>
    </message>
    <message>
        <source>You have no recording running%1</source>
        <translation>你没有正在运行的记录%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a modifier</source>
        <translation>“%1”不是修饰符</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of the counters</source>
        <translation>“%1”不是计数器之一</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands for one of several functions, picked for this CPU as the program loads, and calls go straight there</source>
        <translation>“%1”代表多个函数之一，程序加载时按本机 CPU 选定，调用会直接进入那个函数</translation>
    </message>
    <message>
        <source>a block cannot be decompressed</source>
        <translation>有一个数据块无法解压</translation>
    </message>
    <message>
        <source>a block does not match its checksum</source>
        <translation>有一个数据块与其校验和不符</translation>
    </message>
    <message>
        <source>a block is larger than the limit of %1 MiB</source>
        <translation>有一个数据块超过了 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>a block&apos;s contents make no sense</source>
        <translation>有一个数据块的内容无效</translation>
    </message>
    <message>
        <source>a breakpoint watches 1, 2, 4 or 8 bytes at an address that is a multiple of their number</source>
        <translation>断点可监视 1、2、4 或 8 字节，且地址须是该字节数的倍数</translation>
    </message>
    <message>
        <source>a clock always counts user and kernel time together</source>
        <translation>时钟总是合并统计用户态和内核态时间</translation>
    </message>
    <message>
        <source>a clock&apos;s period is in nanoseconds and must be at least %1</source>
        <translation>时钟的周期以纳秒计，且至少为 %1</translation>
    </message>
    <message>
        <source>a compressed part cannot be unpacked</source>
        <translation>有一段压缩数据无法解压</translation>
    </message>
    <message>
        <source>a folded stack with its count</source>
        <translation>带计数的折叠栈</translation>
    </message>
    <message>
        <source>a formula may have at most %1 characters</source>
        <translation>公式最多 %1 个字符</translation>
    </message>
    <message>
        <source>a list of at most %1</source>
        <translation>最多 %1 项的列表</translation>
    </message>
    <message>
        <source>a list of texts in quotes</source>
        <translation>带引号文本的列表</translation>
    </message>
    <message>
        <source>a mounted cgroup tree</source>
        <translation>已挂载的 cgroup 树</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1 到 %2 之间的数</translation>
    </message>
    <message>
        <source>a part of a sample of perf script</source>
        <translation>perf script 样本的一部分</translation>
    </message>
    <message>
        <source>a record has no length</source>
        <translation>有一条记录没有长度</translation>
    </message>
    <message>
        <source>a sample has more than the limit of %1 frames</source>
        <translation>有一个样本超过了 %1 帧的上限</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>all %1 breakpoint slots are in use</source>
        <translation>全部 %1 个断点槽位都已被占用</translation>
    </message>
    <message>
        <source>another tool has the PMU to itself</source>
        <translation>另一个工具独占了 PMU</translation>
    </message>
    <message>
        <source>any other</source>
        <translation>任何其他程序</translation>
    </message>
    <message>
        <source>counter %1</source>
        <translation>计数器 %1</translation>
    </message>
    <message>
        <source>debuginfod does not have it</source>
        <translation>debuginfod 上没有它</translation>
    </message>
    <message>
        <source>debuginfod failed: %1</source>
        <translation>debuginfod 失败：%1</translation>
    </message>
    <message>
        <source>exited with status %1</source>
        <translation>已退出，状态为 %1</translation>
    </message>
    <message>
        <source>given: it is the format&apos;s version, 1</source>
        <translation>给定的：它是格式的版本号 1</translation>
    </message>
    <message>
        <source>in %1, &quot;%2&quot; must be %3</source>
        <translation>在%1中，“%2”必须是%3</translation>
    </message>
    <message>
        <source>in PATH</source>
        <translation>（在 PATH 中）</translation>
    </message>
    <message>
        <source>in process %1</source>
        <translation>（在进程 %1 中）</translation>
    </message>
    <message>
        <source>it cannot be grouped with %1, which another PMU counts</source>
        <translation>它不能与由另一个 PMU 计数的 %1 同组</translation>
    </message>
    <message>
        <source>it cannot be read</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>it counts for the whole machine, which needs full access</source>
        <translation>它对整台机器计数，需要完全访问权限</translation>
    </message>
    <message>
        <source>it does not start like one</source>
        <translation>其开头不符合格式</translation>
    </message>
    <message>
        <source>it ends in the middle of its records</source>
        <translation>它在记录中途结束</translation>
    </message>
    <message>
        <source>it fires in the kernel only</source>
        <translation>它只在内核中触发</translation>
    </message>
    <message>
        <source>it has a stray comma or equals sign</source>
        <translation>其中有多余的逗号或等号</translation>
    </message>
    <message>
        <source>it has exited</source>
        <translation>它已退出</translation>
    </message>
    <message>
        <source>it has negative values, as a difference of two profiles does</source>
        <translation>它含有负值，像是两份剖析数据之差</translation>
    </message>
    <message>
        <source>it has no samples</source>
        <translation>它没有样本</translation>
    </message>
    <message>
        <source>it involves the kernel, which needs full access</source>
        <translation>它涉及内核，需要完全访问权限</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>它是一个文件夹</translation>
    </message>
    <message>
        <source>it is a perf.data of a big-endian machine, or from before 2012</source>
        <translation>它是大端机器的 perf.data，或生成于 2012 年之前</translation>
    </message>
    <message>
        <source>it is a pprof profile that refers to a text, function or location that it lacks</source>
        <translation>它是 pprof 剖析数据，但引用了其中不存在的文本、函数或位置</translation>
    </message>
    <message>
        <source>it is an event of another CPU model (%1)</source>
        <translation>它是另一 CPU 型号（%1）的事件</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>它是空的</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MiB for a pprof profile, unpacked</source>
        <translation>它解压后超过了 pprof 剖析数据 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>it is larger than the limit of 1 MiB</source>
        <translation>它超过了 1 MiB 的上限</translation>
    </message>
    <message>
        <source>it is no event of this CPU, and looking for a tracepoint of that name needs full access</source>
        <translation>它不是本机 CPU 的事件，而查找同名跟踪点需要完全访问权限</translation>
    </message>
    <message>
        <source>it is not JSON in UTF-8: %1</source>
        <translation>它不是 UTF-8 编码的 JSON：%1</translation>
    </message>
    <message>
        <source>it is not a Countertop session, perf.data, the text of perf script, folded stacks or a whole pprof profile</source>
        <translation>它不是 Countertop 会话、perf.data、perf script 文本、折叠栈或完整的 pprof 剖析数据</translation>
    </message>
    <message>
        <source>it is text in UTF-16</source>
        <translation>它是 UTF-16 编码的文本</translation>
    </message>
    <message>
        <source>it names no event, address or function</source>
        <translation>它没有指定事件、地址或函数</translation>
    </message>
    <message>
        <source>it nests deeper than %1 levels</source>
        <translation>其嵌套超过了 %1 层</translation>
    </message>
    <message>
        <source>it uses no counter</source>
        <translation>它没有用到任何计数器</translation>
    </message>
    <message>
        <source>it was written by a newer version of Countertop</source>
        <translation>它由较新版本的 Countertop 写入</translation>
    </message>
    <message>
        <source>its PMU cannot take samples</source>
        <translation>其 PMU 不能采样</translation>
    </message>
    <message>
        <source>its PMU does not support it with these sampling settings and modifiers (%1)</source>
        <translation>其 PMU 不支持这些采样设置和修饰符（%1）</translation>
    </message>
    <message>
        <source>its PMU does not support it with these terms and modifiers (%1)</source>
        <translation>其 PMU 不支持这些参数和修饰符（%1）</translation>
    </message>
    <message>
        <source>its breakpoint slots are in use by a debugger or another recording</source>
        <translation>其断点槽位正被调试器或另一个记录占用</translation>
    </message>
    <message>
        <source>its counts add up to more than 10^19</source>
        <translation>其计数之和超过了 10^19</translation>
    </message>
    <message>
        <source>its group of %1 events needs more counters than %2 has free (%3 general)</source>
        <translation>它所在的组有 %1 个事件，所需计数器多于 %2 的空闲数（%3 个通用）</translation>
    </message>
    <message>
        <source>its period or frequency must be at least 1, and less than 2^63</source>
        <translation>其周期或频率必须至少为 1 且小于 2^63</translation>
    </message>
    <message>
        <source>its terms lack the closing &quot;/&quot;, as in cpu/event=0x3c/</source>
        <translation>其参数缺少结尾的“/”，应如 cpu/event=0x3c/</translation>
    </message>
    <message>
        <source>left out if there is a frequency</source>
        <translation>省略的（已有频率时）</translation>
    </message>
    <message>
        <source>left out unless there is a period or frequency</source>
        <translation>省略的（除非有周期或频率）</translation>
    </message>
    <message>
        <source>line %1 (&quot;%2&quot;)</source>
        <translation>第 %1 行（“%2”）</translation>
    </message>
    <message>
        <source>line %1 has more than the limit of %2 frames</source>
        <translation>第 %1 行超过了 %2 帧的上限</translation>
    </message>
    <message>
        <source>line %1 has one more than the limit of %2 events</source>
        <translation>第 %1 行使事件数超过了 %2 个的上限</translation>
    </message>
    <message>
        <source>line %1 is longer than the limit of %2 MiB</source>
        <translation>第 %1 行超过了 %2 MiB 的上限</translation>
    </message>
    <message>
        <source>line %1 is past the limit of %2 frames</source>
        <translation>第 %1 行已超出 %2 帧的上限</translation>
    </message>
    <message>
        <source>metric %1</source>
        <translation>指标 %1</translation>
    </message>
    <message>
        <source>names are looked up in the target, and no process is chosen</source>
        <translation>名称需在目标中查找，但尚未选择进程</translation>
    </message>
    <message>
        <source>no event is sampled</source>
        <translation>没有采样任何事件</translation>
    </message>
    <message>
        <source>none of the CPUs that have it is online</source>
        <translation>支持它的 CPU 都不在线</translation>
    </message>
    <message>
        <source>perf did not finish it</source>
        <translation>perf 没有写完它</translation>
    </message>
    <message>
        <source>perf record --threads has put its samples in other files</source>
        <translation>perf record --threads 把样本放在了其他文件中</translation>
    </message>
    <message>
        <source>permission denied</source>
        <translation>权限不够</translation>
    </message>
    <message>
        <source>pinned events hold the counters of %1 that it needs</source>
        <translation>固定的事件占用了它所需的 %1 计数器</translation>
    </message>
    <message>
        <source>reservation %1</source>
        <translation>预留 %1</translation>
    </message>
    <message>
        <source>several symbols are called &quot;%1&quot;</source>
        <translation>有多个符号名为“%1”</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>带引号的文本</translation>
    </message>
    <message>
        <source>the branch predictor</source>
        <translation>分支预测器</translation>
    </message>
    <message>
        <source>the cgroup is gone, or has no perf_event controller</source>
        <translation>该 cgroup 已不存在，或没有 perf_event 控制器</translation>
    </message>
    <message>
        <source>the config</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>the data address translation cache</source>
        <translation>数据地址转换缓存</translation>
    </message>
    <message>
        <source>the header of this perf.data is cut short or damaged</source>
        <translation>此 perf.data 的文件头被截断或已损坏</translation>
    </message>
    <message>
        <source>the instruction address translation cache</source>
        <translation>指令地址转换缓存</translation>
    </message>
    <message>
        <source>the kernel allows at most %1 Hz (kernel.perf_event_max_sample_rate)</source>
        <translation>内核最多允许 %1 Hz（kernel.perf_event_max_sample_rate）</translation>
    </message>
    <message>
        <source>the kernel allows it only with full access</source>
        <translation>内核只在完全访问权限下允许它</translation>
    </message>
    <message>
        <source>the kernel cannot run its group together, as some events need the same counter</source>
        <translation>内核无法同时运行该组，因为有些事件需要同一个计数器</translation>
    </message>
    <message>
        <source>the kernel refuses it (%1)</source>
        <translation>内核拒绝了它（%1）</translation>
    </message>
    <message>
        <source>the key %1 is given twice</source>
        <translation>键 %1 出现了两次</translation>
    </message>
    <message>
        <source>the last-level cache</source>
        <translation>末级缓存</translation>
    </message>
    <message>
        <source>the level 1 data cache</source>
        <translation>一级数据缓存</translation>
    </message>
    <message>
        <source>the level 1 instruction cache</source>
        <translation>一级指令缓存</translation>
    </message>
    <message>
        <source>the local memory node</source>
        <translation>本地内存节点</translation>
    </message>
    <message>
        <source>the privileged helper has stopped answering</source>
        <translation>特权辅助程序已无响应</translation>
    </message>
    <message>
        <source>the symbols of process %1 cannot be read: %2</source>
        <translation>无法读取进程 %1 的符号：%2</translation>
    </message>
    <message>
        <source>the target has no %1 &quot;%2&quot;</source>
        <translation>目标中没有符号“%2”（%1）</translation>
    </message>
    <message>
        <source>the variable has %1 bytes, and a breakpoint can watch only the first %2 of them</source>
        <translation>该变量有 %1 字节，而断点只能监视其中前 %2 字节</translation>
    </message>
    <message>
        <source>there is no such event</source>
        <translation>没有这个事件</translation>
    </message>
    <message>
        <source>this CPU cannot watch that address in that way</source>
        <translation>本机 CPU 无法以这种方式监视该地址</translation>
    </message>
    <message>
        <source>this CPU does not have it</source>
        <translation>本机 CPU 没有它</translation>
    </message>
    <message>
        <source>this machine has no PMU &quot;%1&quot;</source>
        <translation>本机没有 PMU“%1”</translation>
    </message>
    <message>
        <source>this machine has no hardware counters, as is usual in virtual machines</source>
        <translation>本机没有硬件计数器，这在虚拟机中很常见</translation>
    </message>
    <message>
        <source>this perf.data has no samples</source>
        <translation>此 perf.data 没有样本</translation>
    </message>
    <message>
        <source>this perf.data has no samples before the damage: %1</source>
        <translation>此 perf.data 在损坏处之前没有样本：%1</translation>
    </message>
    <message>
        <source>this perf.data has no samples that can be read</source>
        <translation>此 perf.data 没有可读的样本</translation>
    </message>
    <message>
        <source>too many files are open</source>
        <translation>打开的文件过多</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>type %1 config %2</source>
        <translation>类型 %1 config %2</translation>
    </message>
    <message>
        <source>was ended by signal %1 (%2)</source>
        <translation>被信号 %1（%2）终止</translation>
    </message>
    <message>
        <source>with %1 of the %2 counters of %3 withheld, the config does not fit, and sharing would take the withheld ones too</source>
        <translation>预留 %3 的 %2 个计数器中的 %1 个后，该配置放不下，而轮流计数又会占用预留的计数器</translation>
    </message>
    <message>
        <source>%1. </source>
        <comment>ends a sentence</comment>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Cannot read the group &quot;%1&quot;: it needs events in one pair of braces, as in {cycles,instructions}</source>
        <translation>无法解析事件组“%1”：事件须写在一对花括号中，如 {cycles,instructions}</translation>
    </message>
    <message>
        <source>A BPF program traces the kernel, and its time could then not be sampled</source>
        <translation>有 BPF 程序正在跟踪内核，否则将无法对其耗时采样</translation>
    </message>
    <message>
        <source>Stacks are not copied beyond 64 KiB</source>
        <translation>不复制栈中超过 64 KiB 的部分</translation>
    </message>
    <message>
        <source>That needs Linux 6.1.36, or 6.3.10 or later</source>
        <translation>这需要 Linux 6.1.36，或 6.3.10 及更高版本</translation>
    </message>
    <message>
        <source>The kernel refuses the BPF program for that: %1</source>
        <translation>内核拒绝了所需的 BPF 程序：%1</translation>
    </message>
</context>
<context>
    <name>FlameContent</name>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1 per millisecond</source>
        <translation>每毫秒 %1</translation>
    </message>
    <message>
        <source>%1 per 1,000</source>
        <translation>每 1,000 次的 %1</translation>
    </message>
    <message>
        <source>%1 over %2</source>
        <translation>%1，共 %2</translation>
    </message>
    <message>
        <source>All: %1</source>
        <translation>全部：%1</translation>
    </message>
    <message>
        <source>What was counted, but that no sample covers: kernel mode without full access, threads shorter than the sampling period, or lost samples.</source>
        <translation>已计数但没有样本覆盖的部分：无完全访问权限时的内核态、短于采样周期的线程，或丢失的样本。</translation>
    </message>
    <message>
        <source>Filters have hidden every frame of these stacks.</source>
        <translation>筛选器隐藏了这些调用栈的所有帧。</translation>
    </message>
    <message>
        <source>These stacks did not reach their root. The inspector says why.</source>
        <translation>这些调用栈没有回溯到根。原因见检查器。</translation>
    </message>
    <message>
        <source>No stack was taken here. For a stack at every wait, choose the Scheduling preset.</source>
        <translation>此处没有采集调用栈。若要每次等待都采集，请选择“调度”预设。</translation>
    </message>
    <message>
        <source>About %1, from %2</source>
        <translation>约 %1，始于 %2</translation>
    </message>
    <message>
        <source>within noise</source>
        <translation>在噪声范围内</translation>
    </message>
    <message>
        <source>Total: from %1 to %2, %3</source>
        <translation>总计：从 %1 到 %2，%3</translation>
    </message>
    <message>
        <source>Self: from %1 to %2, %3</source>
        <translation>自身：从 %1 到 %2，%3</translation>
    </message>
    <message>
        <source>Total: %1</source>
        <translation>总计：%1</translation>
    </message>
    <message>
        <source>Self: %1</source>
        <translation>自身：%1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Inlined into its caller</source>
        <translation>已内联到调用者</translation>
    </message>
    <message>
        <source>%1 (inlined)</source>
        <translation>%1（内联）</translation>
    </message>
    <message>
        <source>more</source>
        <translation>增加</translation>
    </message>
    <message>
        <source>less</source>
        <translation>减少</translation>
    </message>
    <message>
        <source>≤ %1</source>
        <translation>≤ %1</translation>
    </message>
    <message>
        <source>≥ %1 %2</source>
        <translation>≥ %1 %2</translation>
    </message>
    <message>
        <source>program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>library</source>
        <translation>库</translation>
    </message>
    <message>
        <source>kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>JIT</source>
        <translation>JIT</translation>
    </message>
    <message>
        <source>inlined</source>
        <translation>内联</translation>
    </message>
    <message>
        <source>Waiting for the first samples…</source>
        <translation>正在等待第一批样本…</translation>
    </message>
    <message>
        <source>No waits here. Widen the selection, or show more causes.</source>
        <translation>此处没有等待。请扩大选区，或显示更多原因。</translation>
    </message>
    <message>
        <source>This session only counts. For call stacks, choose an event to sample under Counters.</source>
        <translation>此会话只计数。若要调用栈，请在“计数器”中选择要采样的事件。</translation>
    </message>
    <message>
        <source>No samples in this selection. Widen it, or remove a filter above.</source>
        <translation>此选区内没有样本。请扩大选区，或移除上方的筛选器。</translation>
    </message>
    <message>
        <source>No samples yet. They come when the target runs.</source>
        <translation>还没有样本。目标运行时才会产生。</translation>
    </message>
    <message>
        <source>No samples: the target was idle, or ended too soon. Record for longer, or at a higher frequency.</source>
        <translation>没有样本：目标处于空闲或结束得太早。请延长记录时间或提高频率。</translation>
    </message>
</context>
<context>
    <name>Format</name>
    <message>
        <source>k</source>
        <translation>k</translation>
    </message>
    <message>
        <source>M</source>
        <translation>M</translation>
    </message>
    <message>
        <source>G</source>
        <translation>G</translation>
    </message>
    <message>
        <source>T</source>
        <translation>T</translation>
    </message>
    <message>
        <source>P</source>
        <translation>P</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>ns</source>
        <translation>纳秒</translation>
    </message>
    <message>
        <source>µs</source>
        <translation>微秒</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>毫秒</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1至 %2</translation>
    </message>
    <message>
        <source>&lt; %1</source>
        <translation>&lt; %1</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>same</source>
        <translation>相同</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>消失</translation>
    </message>
    <message>
        <source>×%1</source>
        <translation>×%1</translation>
    </message>
    <message>
        <source>+%1</source>
        <translation>+%1</translation>
    </message>
    <message>
        <source>−%1</source>
        <translation>−%1</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Runnable</source>
        <translation>可运行</translation>
    </message>
    <message>
        <source>Sleeping</source>
        <translation>睡眠</translation>
    </message>
    <message>
        <source>On a lock</source>
        <translation>等待锁</translation>
    </message>
    <message>
        <source>On I/O</source>
        <translation>等待 I/O</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
</context>
<context>
    <name>FunctionMenu</name>
    <message>
        <source>Focus on %1</source>
        <translation>聚焦 %1</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>隐藏 %1</translation>
    </message>
    <message>
        <source>Drop stacks with %1</source>
        <translation>丢弃含 %1 的调用栈</translation>
    </message>
    <message>
        <source>Collapse recursion</source>
        <translation>折叠递归</translation>
    </message>
    <message>
        <source>Collapse %1</source>
        <translation>折叠 %1</translation>
    </message>
    <message>
        <source>Only my code</source>
        <translation>仅我的代码</translation>
    </message>
    <message>
        <source>Show source and assembly</source>
        <translation>显示源码和汇编</translation>
    </message>
    <message>
        <source>Show callers and callees</source>
        <translation>显示调用者和被调用者</translation>
    </message>
    <message>
        <source>Copy name</source>
        <translation>复制名称</translation>
    </message>
</context>
<context>
    <name>Measure</name>
    <message>
        <source>missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>≥ %1</source>
        <translation>≥ %1</translation>
    </message>
    <message>
        <source>≈ %1</source>
        <translation>≈ %1</translation>
    </message>
    <message>
        <source>ns</source>
        <translation>纳秒</translation>
    </message>
    <message>
        <source>An estimate: it took turns with other counters and ran for %1 of the time.</source>
        <translation>估算值：它与其他计数器轮流计数，运行了 %1 的时间。</translation>
    </message>
    <message>
        <source>An estimate: the selection begins or ends between two readings of the counter.</source>
        <translation>估算值：选区的起点或终点位于两次读数之间。</translation>
    </message>
    <message>
        <source>At least this much: some threads were not followed from their start.</source>
        <translation>这是下限：部分线程并非从一开始就被跟踪。</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>未测量</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>kB</source>
        <translation>kB</translation>
    </message>
    <message>
        <source>MB</source>
        <translation>MB</translation>
    </message>
    <message>
        <source>GB</source>
        <translation>GB</translation>
    </message>
    <message>
        <source>TB</source>
        <translation>TB</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/秒</translation>
    </message>
    <message>
        <source>Resident memory</source>
        <translation>常驻内存</translation>
    </message>
    <message>
        <source>at the selection&apos;s end</source>
        <translation>选区结束时</translation>
    </message>
    <message>
        <source>Run-queue wait</source>
        <translation>运行队列等待</translation>
    </message>
</context>
<context>
    <name>MomentRows</name>
    <message>
        <source>Thread</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>进程</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Work label</source>
        <translation>工作标签</translation>
    </message>
    <message>
        <source>%1, number %2</source>
        <translation>%1，序号 %2</translation>
    </message>
    <message>
        <source>Not polled</source>
        <translation>未轮询</translation>
    </message>
    <message>
        <source>Tick scheduling, snapshot or memory in an action, under Counters.</source>
        <translation>请在“计数器”的动作中勾选调度、快照或内存。</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>持续 %1</translation>
    </message>
    <message>
        <source>Runnable at</source>
        <translation>可运行时刻</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Wake-ups are recorded when every wait is, with full access.</source>
        <translation>以完全访问权限记录每次等待时，才会记录唤醒。</translation>
    </message>
    <message>
        <source>In</source>
        <translation>位于</translation>
    </message>
    <message>
        <source>Ended by</source>
        <translation>结束者</translation>
    </message>
    <message>
        <source>Held by</source>
        <translation>持有者</translation>
    </message>
    <message>
        <source>an interrupt</source>
        <translation>中断</translation>
    </message>
    <message>
        <source>It was in</source>
        <translation>当时位于</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>调用栈</translation>
    </message>
    <message>
        <source>Cut: deeper than the kernel&apos;s copy</source>
        <translation>已截断：深于内核的副本</translation>
    </message>
    <message>
        <source>Cut: no unwind data</source>
        <translation>已截断：没有回溯数据</translation>
    </message>
    <message>
        <source>Dropped to keep pace</source>
        <translation>为跟上速度而丢弃</translation>
    </message>
    <message>
        <source>Completed by frame pointers</source>
        <translation>已通过帧指针补全</translation>
    </message>
    <message>
        <source>Completed from memory that stood still</source>
        <translation>已从未变化的内存补全</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Kernel, on CPU %1</source>
        <translation>内核态，在 CPU %1 上</translation>
    </message>
    <message>
        <source>User, on CPU %1</source>
        <translation>用户态，在 CPU %1 上</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>%1 since the last</source>
        <translation>自上一个起 %1</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>as read at %1</source>
        <translation>读取于 %1</translation>
    </message>
    <message>
        <source>%1; its CPU %2</source>
        <translation>%1；其 CPU %2</translation>
    </message>
    <message>
        <source>User time</source>
        <translation>用户时间</translation>
    </message>
    <message>
        <source>System time</source>
        <translation>系统时间</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>Base priority</source>
        <translation>基础优先级</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>Nice</source>
        <translation>nice 值</translation>
    </message>
    <message>
        <source>Least utilisation</source>
        <translation>最低利用率</translation>
    </message>
    <message>
        <source>Most utilisation</source>
        <translation>最高利用率</translation>
    </message>
    <message>
        <source>Deadline runtime</source>
        <translation>截止调度运行时间</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>截止期限</translation>
    </message>
    <message>
        <source>Deadline period</source>
        <translation>截止调度周期</translation>
    </message>
    <message>
        <source>Timer slack</source>
        <translation>定时器松弛量</translation>
    </message>
    <message>
        <source>Run-queue wait</source>
        <translation>运行队列等待</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>已冻结</translation>
    </message>
    <message>
        <source>I/O class</source>
        <translation>I/O 类别</translation>
    </message>
    <message>
        <source>I/O level</source>
        <translation>I/O 级别</translation>
    </message>
    <message>
        <source>Resident</source>
        <translation>常驻</translation>
    </message>
    <message>
        <source>Anonymous</source>
        <translation>匿名</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>交换</translation>
    </message>
    <message>
        <source>Minor faults</source>
        <translation>次要缺页</translation>
    </message>
    <message>
        <source>Major faults</source>
        <translation>主要缺页</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>FIFO</source>
        <translation>FIFO</translation>
    </message>
    <message>
        <source>round robin</source>
        <translation>轮转</translation>
    </message>
    <message>
        <source>batch</source>
        <translation>批处理</translation>
    </message>
    <message>
        <source>4</source>
        <translation>4</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>deadline</source>
        <translation>截止期限</translation>
    </message>
    <message>
        <source>follows nice</source>
        <translation>随 nice 值</translation>
    </message>
    <message>
        <source>real time</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>best effort</source>
        <translation>尽力而为</translation>
    </message>
    <message>
        <source>Polled</source>
        <translation>轮询</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>于 %1</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
</context>
<context>
    <name>RemoteHost</name>
    <message>
        <source>ssh cannot be started. Install openssh-client.</source>
        <translation>无法启动 ssh。请安装 openssh-client。</translation>
    </message>
    <message>
        <source>The connection has ended.</source>
        <translation>连接已结束。</translation>
    </message>
    <message>
        <source>%1 was not found there. Install it, or give its path.</source>
        <translation>在那台主机上未找到 %1。请安装它，或给出其路径。</translation>
    </message>
    <message>
        <source>It gave no answer.</source>
        <translation>没有收到应答。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>ctop::ui::ActionDialog</name>
    <message>
        <source>Action on %1</source>
        <translation>%1 的动作</translation>
    </message>
    <message>
        <source>A name for its samples</source>
        <translation>其样本的名称</translation>
    </message>
    <message>
        <source>All, or a PID or a name such as redis*</source>
        <translation>全部，或 PID，或名称（如 redis*）</translation>
    </message>
    <message>
        <source>From unwind tables</source>
        <translation>使用回溯表</translation>
    </message>
    <message>
        <source>From frame pointers</source>
        <translation>使用帧指针</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Kernel stack</source>
        <translation>内核栈</translation>
    </message>
    <message>
        <source>Counters at that instant, for metrics by function</source>
        <translation>该时刻的计数器，用于按函数计算指标</translation>
    </message>
    <message>
        <source>Scheduling: times, state, policy, priorities, hints</source>
        <translation>调度：时间、状态、策略、优先级、提示</translation>
    </message>
    <message>
        <source>Snapshot: run-queue wait, stopped or frozen, I/O class</source>
        <translation>快照：运行队列等待、停止或冻结、I/O 类别</translation>
    </message>
    <message>
        <source>Memory: resident, anonymous, file, swap, faults</source>
        <translation>内存：常驻、匿名、文件、交换、缺页</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Switch itself off after</source>
        <translation>达到此数后自行关闭</translation>
    </message>
    <message>
        <source>Stop the recording after</source>
        <translation>达到此数后停止记录</translation>
    </message>
    <message>
        <source> samples</source>
        <translation> 个样本</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>标识</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>进程</translation>
    </message>
    <message>
        <source>User stack</source>
        <translation>用户栈</translation>
    </message>
    <message>
        <source>Also record</source>
        <translation>同时记录</translation>
    </message>
    <message>
        <source>Scheduling, snapshot and memory are polled about ten times a second. Every sample has its thread, mode and work label.</source>
        <translation>调度、快照和内存每秒约轮询十次。每个样本都带有线程、模式和工作标签。</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>然后</translation>
    </message>
    <message>
        <source>User stack beyond 64 KiB, with full access</source>
        <translation>超过 64 KiB 的用户栈（需完全访问权限）</translation>
    </message>
</context>
<context>
    <name>ctop::ui::AnalysisTabs</name>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Flame</source>
        <translation>火焰图</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>调用树</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>模块</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>解释</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Give this page the whole window (Ctrl+E)</source>
        <translation>让此页面占满窗口（Ctrl+E）</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>What you write here is saved with the session, as are the selection and the filters.</source>
        <translation>在此写下的内容会随会话保存，选区和筛选器也是如此。</translation>
    </message>
</context>
<context>
    <name>ctop::ui::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>ctop::ui::CatalogueBrowser</name>
    <message>
        <source>Search events, or type a spec</source>
        <translation>搜索事件，或输入事件描述</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>Browse another CPU model&apos;s events, to prepare a config for another machine</source>
        <translation>浏览其他 CPU 型号的事件，以便为别的机器准备配置</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Asking the kernel what it can count…</source>
        <translation>正在询问内核能统计什么…</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>所有类别</translation>
    </message>
    <message>
        <source>No event matches. Add takes what you typed as a spec.</source>
        <translation>没有匹配的事件。“添加”会把输入的内容当作事件描述。</translation>
    </message>
    <message>
        <source>Not available here. %1
%2</source>
        <translation>此处不可用。%1
%2</translation>
    </message>
</context>
<context>
    <name>ctop::ui::ComparePage</name>
    <message>
        <source>Per second</source>
        <translation>按每秒</translation>
    </message>
    <message>
        <source>Self cost or counter</source>
        <translation>自身开销或计数器</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Changes since the baseline</source>
        <translation>相对基准的变化</translation>
    </message>
    <message>
        <source>Compare rates, for recordings or ranges that differ in length</source>
        <translation>比较速率，适用于长度不同的记录或区间</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基准</translation>
    </message>
    <message>
        <source>A saved session…</source>
        <translation>已保存的会话…</translation>
    </message>
    <message>
        <source>The selected time</source>
        <translation>所选时间</translation>
    </message>
    <message>
        <source>The selected time (drag over the plots first)</source>
        <translation>所选时间（请先在图表上拖动）</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Choose the session to compare with</source>
        <translation>选择要比较的会话</translation>
    </message>
    <message>
        <source>Sessions (*.ctop);;All files (*)</source>
        <translation>会话 (*.ctop);;所有文件 (*)</translation>
    </message>
    <message>
        <source>this recording</source>
        <translation>此记录</translation>
    </message>
    <message>
        <source>Opening the baseline… To cancel, choose None under Baseline.</source>
        <translation>正在打开基准… 要取消，请在“基准”中选择“无”。</translation>
    </message>
    <message>
        <source>Before: %1. After: %2.</source>
        <translation>之前：%1。之后：%2。</translation>
    </message>
    <message>
        <source>Before/s</source>
        <translation>之前/秒</translation>
    </message>
    <message>
        <source>After/s</source>
        <translation>之后/秒</translation>
    </message>
    <message>
        <source>Choose Run again to compare two runs. Or, under Baseline, choose a saved session or a range of this one.</source>
        <translation>选择“再次运行”可比较两次运行。也可在“基准”中选择已保存的会话或此会话的一段区间。</translation>
    </message>
    <message>
        <source>Beyond noise</source>
        <translation>超出噪声范围</translation>
    </message>
    <message>
        <source>%1, which is within noise</source>
        <translation>%1，在噪声范围内</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>(%1)</translation>
    </message>
    <message>
        <source>noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>All stacks</source>
        <translation>所有调用栈</translation>
    </message>
    <message>
        <source>It could not be counted.</source>
        <translation>无法对它计数。</translation>
    </message>
</context>
<context>
    <name>ctop::ui::ConfigDialog</name>
    <message>
        <source>Add counters to the recording</source>
        <translation>向记录添加计数器</translation>
    </message>
    <message>
        <source>Counters on %1</source>
        <translation>%1 上的计数器</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>计划</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>起始于</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>Configs (*.json)</source>
        <translation>配置 (*.json)</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>载入…</translation>
    </message>
    <message>
        <source>Load a config</source>
        <translation>载入配置</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Save the config</source>
        <translation>保存配置</translation>
    </message>
    <message>
        <source>Copy as command</source>
        <translation>复制为命令</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>已复制：%1</translation>
    </message>
    <message>
        <source>Add to recording</source>
        <translation>添加到记录</translation>
    </message>
    <message>
        <source>Use for next recording</source>
        <translation>用于下一次记录</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Saved to %1.</source>
        <translation>已保存到 %1。</translation>
    </message>
    <message>
        <source>Add an event first.</source>
        <translation>请先添加一个事件。</translation>
    </message>
    <message>
        <source>The plan above says what stands in the way.</source>
        <translation>上方的计划说明了受阻的原因。</translation>
    </message>
</context>
<context>
    <name>ctop::ui::ConfigEditor</name>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>计划</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>When</source>
        <translation>当</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>然后</translation>
    </message>
    <message>
        <source>Take a stack at every wait, and note who ends it</source>
        <translation>每次等待都采集调用栈，并记下由谁结束</translation>
    </message>
    <message>
        <source>Give each thread counters of its own</source>
        <translation>为每个线程分配独立的计数器</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>No metrics yet. A metric is a formula over counters, such as instructions / cycles.</source>
        <translation>还没有指标。指标是由计数器组成的公式，例如 instructions / cycles。</translation>
    </message>
    <message>
        <source>No rules yet. A rule adds a marker, starts sampling or stops when a counter or metric passes a value.</source>
        <translation>还没有规则。当计数器或指标越过某个值时，规则可添加标记、开始采样或停止记录。</translation>
    </message>
    <message>
        <source>No counters yet. Add events from the list on the left.</source>
        <translation>还没有计数器。请从左侧列表添加事件。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> 毫秒</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Read counters every</source>
        <translation>读取间隔</translation>
    </message>
    <message>
        <source>Slots to withhold</source>
        <translation>预留槽位</translation>
    </message>
    <message>
        <source>Hardware counters of each CPU that are left to other tools</source>
        <translation>每个 CPU 上留给其他工具的硬件计数器</translation>
    </message>
    <message>
        <source>This takes a second slot for each hardware event. Without it, threads born during the recording get their counts when they exit.</source>
        <translation>这会为每个硬件事件多占一个槽位。若不启用，记录期间创建的线程要到退出时才有计数。</translation>
    </message>
    <message>
        <source>This costs the target a few microseconds at each context switch. Without it, only long waits get a stack.</source>
        <translation>这会让目标在每次上下文切换时多花几微秒。若不启用，只有较长的等待才有调用栈。</translation>
    </message>
    <message>
        <source>%1 rises above %2</source>
        <translation>%1 高于 %2</translation>
    </message>
    <message>
        <source>%1 falls below %2</source>
        <translation>%1 低于 %2</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>Cannot be scheduled</source>
        <translation>无法调度</translation>
    </message>
    <message>
        <source>Multiplexed, %1</source>
        <translation>分时复用，%1</translation>
    </message>
    <message>
        <source>Fits, user only</source>
        <translation>可用，仅用户态</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>可用</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>Sample every %1</source>
        <translation>每 %1 次采样</translation>
    </message>
    <message>
        <source>Sample at %1 Hz</source>
        <translation>以 %1 Hz 采样</translation>
    </message>
    <message>
        <source>%1, as %2</source>
        <translation>%1，标识为 %2</translation>
    </message>
    <message>
        <source>Parts of the config</source>
        <translation>配置的各部分</translation>
    </message>
</context>
<context>
    <name>ctop::ui::ContextTabs</name>
    <message>
        <source>Hot path, leaf first</source>
        <translation>热点路径，叶在前</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Thread and place</source>
        <translation>线程和位置</translation>
    </message>
    <message>
        <source>Waited</source>
        <translation>等待时长</translation>
    </message>
    <message>
        <source>Work label</source>
        <translation>工作标签</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>开销</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>At</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Details of the selection</source>
        <translation>选区详情</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>调用栈</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Moment</source>
        <translation>时刻</translation>
    </message>
    <message>
        <source>No samples here.</source>
        <translation>此处没有样本。</translation>
    </message>
    <message>
        <source>No waits here.</source>
        <translation>此处没有等待。</translation>
    </message>
    <message>
        <source>No markers here.</source>
        <translation>此处没有标记。</translation>
    </message>
    <message>
        <source>Click a thread&apos;s lane to see its sample, wait, scheduling and memory at that moment.</source>
        <translation>单击线程的泳道，可查看它在该时刻的样本、等待、调度和内存。</translation>
    </message>
    <message>
        <source>%1: %2 in %3, %4 times
Click to see the longest.</source>
        <translation>%1：在 %3 中%2，共 %4 次
单击可查看最长的一次。</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 于 %2</translation>
    </message>
    <message>
        <source>No label</source>
        <translation>无标签</translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation>%1，持续 %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>ctop::ui::CostView</name>
    <message>
        <source>Copy rows</source>
        <translation>复制行</translation>
    </message>
    <message>
        <source>%1
%2</source>
        <translation>%1
%2</translation>
    </message>
    <message>
        <source>Self</source>
        <translation>自身</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>开销</translation>
    </message>
</context>
<context>
    <name>ctop::ui::CounterList</name>
    <message>
        <source>Counters</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>scheduled %1</source>
        <translation>已调度 %1</translation>
    </message>
    <message>
        <source>%1 of a CPU</source>
        <translation>单个 CPU 的 %1</translation>
    </message>
    <message>
        <source>user only</source>
        <translation>仅用户态</translation>
    </message>
    <message>
        <source> · </source>
        <translation> · </translation>
    </message>
</context>
<context>
    <name>ctop::ui::Document</name>
    <message>
        <source>%1 cannot be written, so this recording will not survive a crash.</source>
        <translation>无法写入 %1，因此此记录在崩溃后无法恢复。</translation>
    </message>
    <message>
        <source>Nothing arrived.</source>
        <translation>没有收到任何内容。</translation>
    </message>
    <message>
        <source>%1 All that was recorded is still here, and can be saved elsewhere.</source>
        <translation>%1已记录的内容都还在，可以保存到别处。</translation>
    </message>
</context>
<context>
    <name>ctop::ui::EventForm</name>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Exclusive</source>
        <translation>独占</translation>
    </message>
    <message>
        <source>Action…</source>
        <translation>动作…</translation>
    </message>
    <message>
        <source>Its tag, process filter and what each sample records</source>
        <translation>其标识、进程筛选以及每个样本记录的内容</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>Sample by period</source>
        <translation>按周期采样</translation>
    </message>
    <message>
        <source>Sample by frequency</source>
        <translation>按频率采样</translation>
    </message>
    <message>
        <source>Any skid</source>
        <translation>任意偏差</translation>
    </message>
    <message>
        <source>Constant skid</source>
        <translation>恒定偏差</translation>
    </message>
    <message>
        <source>No skid if possible</source>
        <translation>尽量无偏差</translation>
    </message>
    <message>
        <source>No skid</source>
        <translation>无偏差</translation>
    </message>
    <message>
        <source>How near to the event a sample&apos;s address must be</source>
        <translation>样本地址必须与事件多接近</translation>
    </message>
    <message>
        <source>No group</source>
        <translation>不分组</translation>
    </message>
    <message>
        <source>Group </source>
        <translation>组 </translation>
    </message>
    <message>
        <source>Counters of one group take their turns together, so their ratios hold</source>
        <translation>同组的计数器同时轮到，因此其比值准确</translation>
    </message>
    <message>
        <source>Keeps its hardware counter while others take turns</source>
        <translation>其他事件轮流时，它始终占有硬件计数器</translation>
    </message>
    <message>
        <source>Runs only while nothing else is on its PMU</source>
        <translation>仅在其 PMU 上没有其他事件时运行</translation>
    </message>
    <message>
        <source>Spec</source>
        <translation>事件描述</translation>
    </message>
    <message>
        <source>Raw code</source>
        <translation>原始编码</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>调度</translation>
    </message>
    <message>
        <source>No event of this class has that code.</source>
        <translation>此类别中没有该编码的事件。</translation>
    </message>
    <message>
        <source>Write it in hexadecimal, such as 0x1c2.</source>
        <translation>请用十六进制书写，例如 0x1c2。</translation>
    </message>
    <message>
        <source>The kernel numbers tracepoints anew at every boot, so they go by name.</source>
        <translation>内核每次启动都会重新为跟踪点编号，因此按名称指定。</translation>
    </message>
    <message>
        <source>Events between samples; nanoseconds for a clock</source>
        <translation>两次采样之间的事件数；时钟则为纳秒</translation>
    </message>
    <message>
        <source>Samples a second</source>
        <translation>每秒样本数</translation>
    </message>
</context>
<context>
    <name>ctop::ui::ExplainPage</name>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>What differs</source>
        <translation>差异所在</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>此处</translation>
    </message>
    <message>
        <source>Elsewhere</source>
        <translation>其他时间</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>What sets the selected time apart</source>
        <translation>所选时间的特别之处</translation>
    </message>
    <message>
        <source>Double-click to break it down in the inspector.</source>
        <translation>双击可在检查器中查看明细。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 的 %1</translation>
    </message>
    <message>
        <source>Double-click to see this thread alone.</source>
        <translation>双击可单独查看此线程。</translation>
    </message>
    <message>
        <source>%1 under %2</source>
        <translation>%2 下的 %1</translation>
    </message>
    <message>
        <source>
Double-click for the source.</source>
        <translation>
双击可查看源码。</translation>
    </message>
    <message>
        <source>Nothing here differs from the rest of the recording by more than chance.</source>
        <translation>此处与记录其余部分的差异都在随机波动范围内。</translation>
    </message>
    <message>
        <source>Drag over a spike in the plots to see which threads, counters and stacks set it apart.</source>
        <translation>在图表的尖峰上拖动，可查看是哪些线程、计数器和调用栈造成了差异。</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>调用栈</translation>
    </message>
    <message>
        <source>Of one CPU</source>
        <translation>占单个 CPU</translation>
    </message>
    <message>
        <source>The difference, as a share of the whole counter or cost where that is higher</source>
        <translation>差值占整个计数器或开销（取较高一方）的比例</translation>
    </message>
</context>
<context>
    <name>ctop::ui::ExportMenu</name>
    <message>
        <source>Export the selection</source>
        <translation>导出选区</translation>
    </message>
    <message>
        <source>As a session…</source>
        <translation>作为会话…</translation>
    </message>
    <message>
        <source>Interactive flame graph (SVG)…</source>
        <translation>交互式火焰图（SVG）…</translation>
    </message>
    <message>
        <source>Folded stacks…</source>
        <translation>折叠栈…</translation>
    </message>
    <message>
        <source>For pprof…</source>
        <translation>用于 pprof…</translation>
    </message>
    <message>
        <source>For the Firefox Profiler…</source>
        <translation>用于 Firefox Profiler…</translation>
    </message>
    <message>
        <source>Counters as CSV…</source>
        <translation>计数器（CSV）…</translation>
    </message>
    <message>
        <source>Counters as JSON…</source>
        <translation>计数器（JSON）…</translation>
    </message>
    <message>
        <source>Plots as PNG…</source>
        <translation>图表（PNG）…</translation>
    </message>
    <message>
        <source>Plots as PDF…</source>
        <translation>图表（PDF）…</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>正在写入 %1…</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>已导出到 %1。</translation>
    </message>
</context>
<context>
    <name>ctop::ui::FilterBar</name>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>%1 threads</source>
        <translation>%1 个线程</translation>
    </message>
    <message>
        <source>CPU %1</source>
        <translation>CPU %1</translation>
    </message>
    <message>
        <source>Work labels: %1</source>
        <translation>工作标签：%1</translation>
    </message>
    <message>
        <source>Kernel mode</source>
        <translation>内核态</translation>
    </message>
    <message>
        <source>User mode</source>
        <translation>用户态</translation>
    </message>
    <message>
        <source>%1  ×</source>
        <translation>%1  ×</translation>
    </message>
    <message>
        <source>%1
Click to remove this filter.</source>
        <translation>%1
单击可移除此筛选器。</translation>
    </message>
    <message>
        <source>Only samples in kernel mode</source>
        <translation>仅内核态样本</translation>
    </message>
    <message>
        <source>Only samples in user mode</source>
        <translation>仅用户态样本</translation>
    </message>
    <message>
        <source>Right-click a function to focus on it, hide or drop it</source>
        <translation>右键单击函数可聚焦、隐藏或丢弃它</translation>
    </message>
    <message>
        <source>Remove: %1</source>
        <translation>移除：%1</translation>
    </message>
    <message>
        <source>Remove all</source>
        <translation>全部移除</translation>
    </message>
    <message>
        <source>Undo	Ctrl+Z</source>
        <translation>撤销	Ctrl+Z</translation>
    </message>
    <message>
        <source>Redo	Ctrl+Shift+Z</source>
        <translation>重做	Ctrl+Shift+Z</translation>
    </message>
</context>
<context>
    <name>ctop::ui::FlameTools</name>
    <message>
        <source>Back to the zoom before (Alt+Left)</source>
        <translation>返回上一次缩放（Alt+Left）</translation>
    </message>
    <message>
        <source>Forward to the next zoom (Alt+Right)</source>
        <translation>前往下一次缩放（Alt+Right）</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>No groups</source>
        <translation>不分组</translation>
    </message>
    <message>
        <source>Group by process</source>
        <translation>按进程分组</translation>
    </message>
    <message>
        <source>Group by thread</source>
        <translation>按线程分组</translation>
    </message>
    <message>
        <source>Group by CPU</source>
        <translation>按 CPU 分组</translation>
    </message>
    <message>
        <source>Group by work label</source>
        <translation>按工作标签分组</translation>
    </message>
    <message>
        <source>Callers first</source>
        <translation>调用者在前</translation>
    </message>
    <message>
        <source>Inverted: from the leaves to their callers</source>
        <translation>反转：从叶到调用者</translation>
    </message>
    <message>
        <source>In order of time, for one thread</source>
        <translation>按时间顺序，限单个线程</translation>
    </message>
    <message>
        <source>Flame: grows upwards</source>
        <translation>火焰：向上生长</translation>
    </message>
    <message>
        <source>Icicle: grows downwards</source>
        <translation>冰柱：向下生长</translation>
    </message>
    <message>
        <source>Colour by kind of code</source>
        <translation>按代码类型着色</translation>
    </message>
    <message>
        <source>Colour by module</source>
        <translation>按模块着色</translation>
    </message>
    <message>
        <source>Colour by %1</source>
        <translation>按 %1 着色</translation>
    </message>
    <message>
        <source>Colour by a metric: sample a second event, or let samples hold counters</source>
        <translation>按指标着色：请再采样一个事件，或让样本携带计数器</translation>
    </message>
    <message>
        <source>Save as image…</source>
        <translation>另存为图像…</translation>
    </message>
</context>
<context>
    <name>ctop::ui::FlameView</name>
    <message>
        <source>Flame view</source>
        <translation>火焰图</translation>
    </message>
    <message>
        <source>Arrow keys move from frame to frame. The Tree page has the same as a table.</source>
        <translation>用方向键在帧之间移动。“调用树”页面以表格显示相同内容。</translation>
    </message>
    <message>
        <source>Save the flame view</source>
        <translation>保存火焰图</translation>
    </message>
    <message>
        <source>Images (*.png)</source>
        <translation>图像 (*.png)</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>Copy stack</source>
        <translation>复制调用栈</translation>
    </message>
    <message>
        <source>Save as image…</source>
        <translation>另存为图像…</translation>
    </message>
</context>
<context>
    <name>ctop::ui::FunctionsPage</name>
    <message>
        <source>Functions</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>No functions here.</source>
        <translation>此处没有函数。</translation>
    </message>
    <message>
        <source>No callers.</source>
        <translation>没有调用者。</translation>
    </message>
    <message>
        <source>It calls nothing that has a cost.</source>
        <translation>它没有调用任何有开销的函数。</translation>
    </message>
    <message>
        <source>Double-click a function for its own callers and callees.</source>
        <translation>双击函数可查看它自己的调用者和被调用者。</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Source files</source>
        <translation>源文件</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>No lines known</source>
        <translation>没有行信息</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>模块</translation>
    </message>
    <message>
        <source>Callers of %1</source>
        <translation>%1 的调用者</translation>
    </message>
    <message>
        <source>Called by %1</source>
        <translation>%1 调用的函数</translation>
    </message>
    <message>
        <source>Callers</source>
        <translation>调用者</translation>
    </message>
    <message>
        <source>Callees</source>
        <translation>被调用者</translation>
    </message>
</context>
<context>
    <name>ctop::ui::HelpDialog</name>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Zoom in or out</source>
        <translation>放大或缩小</translation>
    </message>
    <message>
        <source>Start a selection, or move it</source>
        <translation>新建选区或移动选区</translation>
    </message>
    <message>
        <source>Shorten or lengthen the selection</source>
        <translation>缩短或延长选区</translation>
    </message>
    <message>
        <source>Clear the selection</source>
        <translation>清除选区</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>泳道</translation>
    </message>
    <message>
        <source>Choose a lane, and inspect the middle of the selection</source>
        <translation>选择泳道，并检查选区的中点</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Go to the first page, up to the ninth</source>
        <translation>转到第一至第九个页面</translation>
    </message>
    <message>
        <source>Give the page the whole window</source>
        <translation>让页面占满窗口</translation>
    </message>
    <message>
        <source>Flame view</source>
        <translation>火焰图</translation>
    </message>
    <message>
        <source>Move from frame to frame</source>
        <translation>在帧之间移动</translation>
    </message>
    <message>
        <source>Zoom to the frame, to its caller, or to all</source>
        <translation>缩放到该帧、其调用者或全部</translation>
    </message>
    <message>
        <source>Show the frame&apos;s source</source>
        <translation>显示该帧的源码</translation>
    </message>
    <message>
        <source>Filter by the frame</source>
        <translation>按该帧筛选</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Sort by the next column, or the other way</source>
        <translation>按下一列排序，或反向排序</translation>
    </message>
    <message>
        <source>Open or copy the row</source>
        <translation>打开或复制该行</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>任意位置</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>作用</translation>
    </message>
</context>
<context>
    <name>ctop::ui::Inspector</name>
    <message>
        <source>Threads, processes or CPUs; select some to filter</source>
        <translation>线程、进程或 CPU；选中即可筛选</translation>
    </message>
    <message>
        <source>Nothing was counted here.</source>
        <translation>此处没有计数。</translation>
    </message>
    <message>
        <source>Whole recording</source>
        <translation>整个记录</translation>
    </message>
    <message>
        <source>%1 · samples: %2</source>
        <translation>%1 · 样本：%2</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>进程</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>%1
Click to see it alone.</source>
        <translation>%1
单击可单独查看。</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 个</translation>
    </message>
    <message>
        <source>Unattributed</source>
        <translation>未归属</translation>
    </message>
    <message>
        <source>Counted in the total, but in no thread&apos;s own counter: mostly the first moments of new threads.</source>
        <translation>已计入总数，但不在任何线程自己的计数器中：多为新线程最初的片刻。</translation>
    </message>
    <message>
        <source>%1 samples were lost where the plots have a red mark. Sample at a lower rate.</source>
        <translation>图表上红色标记处丢失了 %1 个样本。请降低采样频率。</translation>
    </message>
    <message>
        <source>%1 stacks were dropped to keep pace. Sample at a lower rate.</source>
        <translation>为跟上速度丢弃了 %1 个调用栈。请降低采样频率。</translation>
    </message>
    <message>
        <source>%1 stacks are under [truncated]. Most end in %2, whose callers lie beyond the kernel&apos;s copy of the stack and did not stand still. With full access, a recording copies up to 1 MiB. Frame pointers help too.</source>
        <translation>有 %1 个调用栈位于 [truncated] 下。多数止于 %2，其调用者超出了内核的栈副本且不断变化。具有完全访问权限时，记录最多可复制 1 MiB。帧指针也有帮助。</translation>
    </message>
    <message>
        <source>%1 stacks are under [truncated]. Most end in %2, which has no usable unwind data. Build it with unwind tables or frame pointers.</source>
        <translation>有 %1 个调用栈位于 [truncated] 下。多数止于 %2，它没有可用的回溯数据。请启用回溯表或帧指针构建。</translation>
    </message>
    <message>
        <source>The kernel held back sampling %1 times, where the plots have an amber mark. Sample at a lower rate.</source>
        <translation>内核在图表上琥珀色标记处限制了采样 %1 次。请降低采样频率。</translation>
    </message>
    <message>
        <source>A CPU was offline for %1 readings, where the plots have an amber mark.</source>
        <translation>在图表上琥珀色标记处，有 CPU 在 %1 次读数期间离线。</translation>
    </message>
    <message>
        <source>At %1: %2</source>
        <translation>%1时：%2</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本数</translation>
    </message>
</context>
<context>
    <name>ctop::ui::LaneView</name>
    <message>
        <source>States of the threads</source>
        <translation>线程状态</translation>
    </message>
    <message>
        <source>The inspector&apos;s Waits tab has them as a table.</source>
        <translation>检查器的“等待”标签页以表格显示它们。</translation>
    </message>
    <message>
        <source>Running %1 of the time</source>
        <translation>%1 的时间在运行</translation>
    </message>
    <message>
        <source>%1
%2
Click for details.</source>
        <translation>%1
%2
单击可查看详情。</translation>
    </message>
</context>
<context>
    <name>ctop::ui::LaunchDialog</name>
    <message>
        <source>A name in PATH, or a path</source>
        <translation>PATH 中的名称，或路径</translation>
    </message>
    <message>
        <source>Quoted as in a shell</source>
        <translation>引号用法与 shell 相同</translation>
    </message>
    <message>
        <source>NAME=VALUE, one to a line, on top of the current environment</source>
        <translation>名称=值，每行一个，叠加在当前环境之上</translation>
    </message>
    <message>
        <source>Include child processes</source>
        <translation>包括子进程</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Choose a program</source>
        <translation>选择程序</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>选择文件夹</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>环境变量</translation>
    </message>
    <message>
        <source>It runs as you, and is asked to end when the recording stops.</source>
        <translation>它以你的身份运行，记录停止时会被要求退出。</translation>
    </message>
    <message>
        <source>Launch a program</source>
        <translation>启动程序</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>The arguments have an open quote, or a character such as | or &gt; that needs a shell. Quote it, or launch sh -c.</source>
        <translation>参数中有未闭合的引号，或 |、&gt; 等需要 shell 的字符。请加上引号，或启动 sh -c。</translation>
    </message>
    <message>
        <source>“%1” is not a setting. Write it as NAME=VALUE.</source>
        <translation>“%1”不是设置项。请写成 名称=值。</translation>
    </message>
</context>
<context>
    <name>ctop::ui::MachinePage</name>
    <message>
        <source>Machine</source>
        <translation>机器</translation>
    </message>
    <message>
        <source>Asking the kernel…</source>
        <translation>正在询问内核…</translation>
    </message>
    <message>
        <source>Statistics appear once you record.</source>
        <translation>开始记录后会显示统计信息。</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Topology</source>
        <translation>拓扑</translation>
    </message>
    <message>
        <source>CPUs %1; cores: %2; packages: %3</source>
        <translation>CPU %1；核心：%2；封装：%3</translation>
    </message>
    <message>
        <source>User-space reads</source>
        <translation>用户态读取</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>Not allowed</source>
        <translation>不允许</translation>
    </message>
    <message>
        <source>NMI watchdog</source>
        <translation>NMI 看门狗</translation>
    </message>
    <message>
        <source>On, and holds a counter</source>
        <translation>开启，占用一个计数器</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Kernel settings</source>
        <translation>内核设置</translation>
    </message>
    <message>
        <source>Paranoid level %1; up to %2 samples a second</source>
        <translation>paranoid 级别 %1；每秒最多 %2 个样本</translation>
    </message>
    <message>
        <source>Core PMU</source>
        <translation>核心 PMU</translation>
    </message>
    <message>
        <source>None, as is usual in virtual machines</source>
        <translation>无，这在虚拟机中很常见</translation>
    </message>
    <message>
        <source>%1 general and %2 fixed counters free on each CPU</source>
        <translation>每个 CPU 有 %1 个通用和 %2 个固定计数器空闲</translation>
    </message>
    <message>
        <source>%1 bits wide</source>
        <translation>%1 位宽</translation>
    </message>
    <message>
        <source>width not told by the CPU</source>
        <translation>CPU 未报告位宽</translation>
    </message>
    <message>
        <source>type %1</source>
        <translation>类型 %1</translation>
    </message>
    <message>
        <source>CPUs %1</source>
        <translation>CPU %1</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>PMU %1</source>
        <translation>PMU %1</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>Samples processed</source>
        <translation>已处理的样本</translation>
    </message>
    <message>
        <source>Samples ignored</source>
        <translation>已忽略的样本</translation>
    </message>
    <message>
        <source>Samples lost to full buffers</source>
        <translation>因缓冲区满而丢失的样本</translation>
    </message>
    <message>
        <source>Other records lost</source>
        <translation>丢失的其他记录</translation>
    </message>
    <message>
        <source>Stacks dropped to keep pace</source>
        <translation>为跟上速度而丢弃的调用栈</translation>
    </message>
    <message>
        <source>Throttles</source>
        <translation>限流次数</translation>
    </message>
    <message>
        <source>Drain passes</source>
        <translation>缓冲区读取轮数</translation>
    </message>
    <message>
        <source>System calls on events</source>
        <translation>针对事件的系统调用</translation>
    </message>
    <message>
        <source>Of those, failed</source>
        <translation>其中失败的</translation>
    </message>
    <message>
        <source>Own CPU time</source>
        <translation>自身 CPU 时间</translation>
    </message>
</context>
<context>
    <name>ctop::ui::MainWindow</name>
    <message>
        <source>the previous run</source>
        <translation>上一次运行</translation>
    </message>
    <message>
        <source>Waiting for an administrator&apos;s password…</source>
        <translation>正在等待管理员密码…</translation>
    </message>
    <message>
        <source>Unlock…</source>
        <translation>解锁…</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Launch a program…</source>
        <translation>启动程序…</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>Measure it from its first instruction.</source>
        <translation>从第一条指令开始测量。</translation>
    </message>
    <message>
        <source>Whole system…</source>
        <translation>整个系统…</translation>
    </message>
    <message>
        <source>Every process, some CPUs or a cgroup.</source>
        <translation>所有进程、部分 CPU 或一个 cgroup。</translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation>试用演示</translation>
    </message>
    <message>
        <source>Find its page-fault spike and lock stall.</source>
        <translation>找出其中的缺页尖峰和锁停顿。</translation>
    </message>
    <message>
        <source>Open a session…</source>
        <translation>打开会话…</translation>
    </message>
    <message>
        <source>Also perf.data, folded stacks or pprof.</source>
        <translation>也支持 perf.data、折叠栈和 pprof。</translation>
    </message>
    <message>
        <source>Connect to host…</source>
        <translation>连接到主机…</translation>
    </message>
    <message>
        <source>Record another machine over ssh.</source>
        <translation>通过 ssh 记录另一台机器。</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation>Ctrl+P</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Ctrl+.</source>
        <translation>Ctrl+.</translation>
    </message>
    <message>
        <source>Follow live</source>
        <translation>实时跟随</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Add marker</source>
        <translation>添加标记</translation>
    </message>
    <message>
        <source>Ctrl+Shift+M</source>
        <translation>Ctrl+Shift+M</translation>
    </message>
    <message>
        <source>Marker %1</source>
        <translation>标记 %1</translation>
    </message>
    <message>
        <source>Attach more processes…</source>
        <translation>附加更多进程…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Target</source>
        <translation>目标(&amp;T)</translation>
    </message>
    <message>
        <source>Choose a process</source>
        <translation>选择进程</translation>
    </message>
    <message>
        <source>Detach</source>
        <translation>分离</translation>
    </message>
    <message>
        <source>Counters…</source>
        <translation>计数器…</translation>
    </message>
    <message>
        <source>Ctrl+,</source>
        <translation>Ctrl+,</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>机器</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>PMUs, reservations and the engine&apos;s statistics</source>
        <translation>PMU、预留和引擎统计</translation>
    </message>
    <message>
        <source>&amp;Recording</source>
        <translation>记录(&amp;R)</translation>
    </message>
    <message>
        <source>The next recording keeps</source>
        <translation>下一次记录保留</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>About Countertop</source>
        <translation>关于 Countertop</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Undo selection or filter</source>
        <translation>撤销选区或筛选</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>Select the peak of the chosen counter</source>
        <translation>选中所选计数器的峰值</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>Zoom to the selection</source>
        <translation>缩放到选区</translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>配色</translation>
    </message>
    <message>
        <source>As the desktop</source>
        <translation>跟随桌面</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>The last 10 seconds</source>
        <translation>最后 10 秒</translation>
    </message>
    <message>
        <source>The last minute</source>
        <translation>最后 1 分钟</translation>
    </message>
    <message>
        <source>The last 10 minutes</source>
        <translation>最后 10 分钟</translation>
    </message>
    <message>
        <source>The last hour</source>
        <translation>最后 1 小时</translation>
    </message>
    <message>
        <source>The last 100 MB</source>
        <translation>最后 100 MB</translation>
    </message>
    <message>
        <source>The last 1 GB</source>
        <translation>最后 1 GB</translation>
    </message>
    <message>
        <source>Nothing is being recorded.</source>
        <translation>当前没有在记录。</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>再次运行</translation>
    </message>
    <message>
        <source>Record the same target anew, with this run as the baseline on the Compare page</source>
        <translation>重新记录同一目标，并以本次运行作为“比较”页面的基准</translation>
    </message>
    <message>
        <source>Record the selected processes</source>
        <translation>记录所选进程</translation>
    </message>
    <message>
        <source>A recording is starting or finishing.</source>
        <translation>有记录正在开始或结束。</translation>
    </message>
    <message>
        <source>Choose a target first.</source>
        <translation>请先选择目标。</translation>
    </message>
    <message>
        <source>Another program makes this recording.</source>
        <translation>此记录由另一个程序进行。</translation>
    </message>
    <message>
        <source>Stop measuring for a while</source>
        <translation>暂时停止测量</translation>
    </message>
    <message>
        <source>End the recording</source>
        <translation>结束记录</translation>
    </message>
    <message>
        <source>Switch off to freeze the view while the recording goes on</source>
        <translation>关闭后视图冻结，记录仍继续</translation>
    </message>
    <message>
        <source>Mark this moment on the plots</source>
        <translation>在图表上标记此刻</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>%1[*] – Countertop</source>
        <translation>%1[*] – Countertop</translation>
    </message>
    <message>
        <source>Countertop[*]</source>
        <translation>Countertop[*]</translation>
    </message>
    <message>
        <source>Countertop %1

A live performance monitor for Linux. It is free software under the GNU GPL, version 3 or later.

The German and Chinese texts are model-translated.</source>
        <translatorcomment>This whole file is model-translated. No native speaker has reviewed it.</translatorcomment>
        <translation>Countertop %1

Linux 实时性能监视器。它是自由软件，遵循 GNU GPL 第 3 版或更新版本。

德文和中文文本由语言模型翻译。</translation>
    </message>
</context>
<context>
    <name>ctop::ui::MetricDialog</name>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>100 * cache-misses / cache-references</source>
        <translation>100 * cache-misses / cache-references</translation>
    </message>
    <message>
        <source>Optional, such as %</source>
        <translation>可选，例如 %</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>插入</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Use counters by name, seconds, numbers, + - * / and brackets.</source>
        <translation>可使用计数器名称、seconds、数字、+ - * / 和括号。</translation>
    </message>
    <message>
        <source>Not a formula yet: %1</source>
        <translation>还不是有效的公式：%1</translation>
    </message>
    <message>
        <source>It will be plotted like a counter.</source>
        <translation>它会像计数器一样绘制成图。</translation>
    </message>
    <message>
        <source>Give it a name.</source>
        <translation>请为它命名。</translation>
    </message>
</context>
<context>
    <name>ctop::ui::ModulesPage</name>
    <message>
        <source>Modules</source>
        <translation>模块</translation>
    </message>
    <message>
        <source>No stacks here.</source>
        <translation>此处没有调用栈。</translation>
    </message>
    <message>
        <source>Supply files</source>
        <translation>提供文件</translation>
    </message>
    <message>
        <source>A program or debug file…</source>
        <translation>程序或调试文件…</translation>
    </message>
    <message>
        <source>Choose a program or debug file</source>
        <translation>选择程序或调试文件</translation>
    </message>
    <message>
        <source>A folder to search…</source>
        <translation>要搜索的文件夹…</translation>
    </message>
    <message>
        <source>Choose a folder to search</source>
        <translation>选择要搜索的文件夹</translation>
    </message>
    <message>
        <source>A sysroot…</source>
        <translation>sysroot…</translation>
    </message>
    <message>
        <source>Choose a copy of the target&apos;s file system</source>
        <translation>选择目标文件系统的副本</translation>
    </message>
    <message>
        <source>Look again, with debuginfod if it is set up</source>
        <translation>重新查找（若已配置则使用 debuginfod）</translation>
    </message>
    <message>
        <source>They are read once the recording has stopped</source>
        <translation>记录停止后才会读取它们</translation>
    </message>
    <message>
        <source>Not recorded. Choose Supply files to look.</source>
        <translation>未记录。可通过“提供文件”查找。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>exports</source>
        <translation>仅导出</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>模块</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Unwind</source>
        <translation>回溯</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>行号</translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation>解决办法</translation>
    </message>
    <message>
        <source>%1, build %2</source>
        <translation>%1，构建 %2</translation>
    </message>
    <message>
        <source>Debug file: %1</source>
        <translation>调试文件：%1</translation>
    </message>
</context>
<context>
    <name>ctop::ui::NoticeList</name>
    <message>
        <source>Unlock…</source>
        <translation>解锁…</translation>
    </message>
</context>
<context>
    <name>ctop::ui::OutputPane</name>
    <message>
        <source>The program has printed nothing yet.</source>
        <translation>程序还没有任何输出。</translation>
    </message>
    <message>
        <source>Output of the program</source>
        <translation>程序的输出</translation>
    </message>
</context>
<context>
    <name>ctop::ui::OverviewStrip</name>
    <message>
        <source>Overview of the recording</source>
        <translation>记录概览</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
</context>
<context>
    <name>ctop::ui::PresetBox</name>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>What the next recording measures</source>
        <translation>下一次记录测量的内容</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
</context>
<context>
    <name>ctop::ui::ProcessDialog</name>
    <message>
        <source>Choose processes</source>
        <translation>选择进程</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Select one or more processes.</source>
        <translation>请选择一个或多个进程。</translation>
    </message>
</context>
<context>
    <name>ctop::ui::ProcessTable</name>
    <message>
        <source>Search by name, command, user or PID</source>
        <translation>按名称、命令、用户或 PID 搜索</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>PID</source>
        <translation>PID</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程数</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>进程</translation>
    </message>
    <message>
        <source>Another user&apos;s process needs full access.</source>
        <translation>其他用户的进程需要完全访问权限。</translation>
    </message>
    <message>
        <source>No process matches. Shorten the search, or launch the program.</source>
        <translation>没有匹配的进程。请缩短搜索词，或启动该程序。</translation>
    </message>
    <message>
        <source>Looking for processes…</source>
        <translation>正在查找进程…</translation>
    </message>
</context>
<context>
    <name>ctop::ui::Profile</name>
    <message>
        <source>There can be %1 filters at most. Remove one first.</source>
        <translation>最多只能有 %1 个筛选器。请先移除一个。</translation>
    </message>
</context>
<context>
    <name>ctop::ui::ReadingsTable</name>
    <message>
        <source>Highest readings over time; select rows to select their time</source>
        <translation>各时段的最高读数；选中行即选中其时间</translation>
    </message>
    <message>
        <source>Nothing was counted here.</source>
        <translation>此处没有计数。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
</context>
<context>
    <name>ctop::ui::RemoteDialog</name>
    <message>
        <source>Connect to host</source>
        <translation>连接到主机</translation>
    </message>
    <message>
        <source>user@host, or a name from your ssh config</source>
        <translation>用户@主机，或 ssh 配置中的名称</translation>
    </message>
    <message>
        <source>The path of countertop-cli there, unless it is in PATH</source>
        <translation>那台主机上 countertop-cli 的路径（若不在 PATH 中）</translation>
    </message>
    <message>
        <source>A shell command to run there, in place of the processes above</source>
        <translation>要在那里运行的 shell 命令，用以代替上方的进程</translation>
    </message>
    <message>
        <source>Connect to see the host&apos;s processes.</source>
        <translation>连接后可查看该主机的进程。</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Recorder</source>
        <translation>记录程序</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>Counters…</source>
        <translation>计数器…</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Name the host first.</source>
        <translation>请先填写主机。</translation>
    </message>
    <message>
        <source>Asking %1…</source>
        <translation>正在询问 %1…</translation>
    </message>
    <message>
        <source>Not connected.</source>
        <translation>未连接。</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Select a process, or give a command to launch.</source>
        <translation>请选择一个进程，或给出要启动的命令。</translation>
    </message>
</context>
<context>
    <name>ctop::ui::ReservationsPanel</name>
    <message>
        <source>Reservation</source>
        <translation>预留</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Raw value</source>
        <translation>原始值</translation>
    </message>
    <message>
        <source>Scheduled</source>
        <translation>已调度</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Select a reservation first.</source>
        <translation>请先选择一个预留。</translation>
    </message>
    <message>
        <source>Select a reservation that is running.</source>
        <translation>请选择正在运行的预留。</translation>
    </message>
    <message>
        <source>Select a reservation that is reserved or stopped.</source>
        <translation>请选择已预留或已停止的预留。</translation>
    </message>
    <message>
        <source>Select an event that is sampled.</source>
        <translation>请选择一个采样的事件。</translation>
    </message>
    <message>
        <source>Select an event that is counted.</source>
        <translation>请选择一个计数的事件。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>清零</translation>
    </message>
    <message>
        <source>Set…</source>
        <translation>设置…</translation>
    </message>
    <message>
        <source>Set the counter</source>
        <translation>设置计数器</translation>
    </message>
    <message>
        <source>New value</source>
        <translation>新值</translation>
    </message>
    <message>
        <source>Period…</source>
        <translation>周期…</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>释放</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Nothing is reserved. Reservations last while a recording runs.</source>
        <translation>没有任何预留。预留只在记录期间存在。</translation>
    </message>
    <message>
        <source>Reservations</source>
        <translation>预留</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>On the recording&apos;s target…</source>
        <translation>在记录的目标上…</translation>
    </message>
    <message>
        <source>On other processes…</source>
        <translation>在其他进程上…</translation>
    </message>
    <message>
        <source>On CPUs or a cgroup…</source>
        <translation>在 CPU 或 cgroup 上…</translation>
    </message>
    <message>
        <source>%1 was %2 and goes on from %3. The plots keep the true counts.</source>
        <translation>%1 原为 %2，现从 %3 继续。图表仍保留真实计数。</translation>
    </message>
    <message>
        <source>%1 reads %2.</source>
        <translation>%1 的读数为 %2。</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>“%1”不是整数。</translation>
    </message>
    <message>
        <source>Change the period</source>
        <translation>更改周期</translation>
    </message>
    <message>
        <source>Events between samples</source>
        <translation>两次采样之间的事件数</translation>
    </message>
    <message>
        <source>Samples a second</source>
        <translation>每秒样本数</translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation>已预留</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>the target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>%1. %2 on %3</source>
        <translation>%1. %3上的%2</translation>
    </message>
    <message>
        <source>from switch records</source>
        <translation>来自切换记录</translation>
    </message>
    <message>
        <source>counted</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>sampled every %1</source>
        <translation>每 %1 次采样</translation>
    </message>
    <message>
        <source>sampled at %1 Hz</source>
        <translation>以 %1 Hz 采样</translation>
    </message>
    <message>
        <source>any CPU</source>
        <translation>任意 CPU</translation>
    </message>
    <message>
        <source>CPU %1</source>
        <translation>CPU %1</translation>
    </message>
    <message>
        <source>Start a recording first.</source>
        <translation>请先开始记录。</translation>
    </message>
</context>
<context>
    <name>ctop::ui::RuleDialog</name>
    <message>
        <source>Add a marker</source>
        <translation>添加标记</translation>
    </message>
    <message>
        <source>Start sampling</source>
        <translation>开始采样</translation>
    </message>
    <message>
        <source>Stop the recording</source>
        <translation>停止记录</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>保存副本</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>%1 per second</source>
        <translation>每秒 %1</translation>
    </message>
    <message>
        <source>Count an event first</source>
        <translation>请先对一个事件计数</translation>
    </message>
    <message>
        <source>rises above</source>
        <translation>高于</translation>
    </message>
    <message>
        <source>falls below</source>
        <translation>低于</translation>
    </message>
    <message>
        <source>When</source>
        <translation>当</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>然后</translation>
    </message>
    <message>
        <source>A clock counts nanoseconds, so one busy CPU is 1,000,000,000 per second. With a rule that starts sampling, nothing is sampled before it.</source>
        <translation>时钟以纳秒计数，因此一个满载的 CPU 为每秒 1,000,000,000。若有开始采样的规则，在它触发前不会采样。</translation>
    </message>
</context>
<context>
    <name>ctop::ui::SessionFiles</name>
    <message>
        <source>Looking for names and lines…</source>
        <translation>正在查找名称和行号…</translation>
    </message>
    <message>
        <source>Nothing new was found. Only files of the very builds that ran can be used.</source>
        <translation>没有新的发现。只能使用当时运行的那次构建的文件。</translation>
    </message>
    <message>
        <source>There are now more names or lines for %1.</source>
        <translation>%1 现在有了更多名称或行号。</translation>
    </message>
    <message>
        <source>Downloading debug information for %1…</source>
        <translation>正在下载 %1 的调试信息…</translation>
    </message>
    <message>
        <source>Open a session or profile</source>
        <translation>打开会话或剖析数据</translation>
    </message>
    <message>
        <source>Sessions and profiles (*.ctop perf.data* *.data *.perf *.txt *.folded *.pb *.pprof *.prof *.gz);;All files (*)</source>
        <translation>会话和剖析数据 (*.ctop perf.data* *.data *.perf *.txt *.folded *.pb *.pprof *.prof *.gz);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>Countertop ended before the recording of %1 was saved.</source>
        <translation>%1 的记录尚未保存，Countertop 就结束了。</translation>
    </message>
    <message>
        <source>Recover it</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Save the session</source>
        <translation>保存会话</translation>
    </message>
    <message>
        <source>Sessions (*.ctop)</source>
        <translation>会话 (*.ctop)</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>正在保存 %1…</translation>
    </message>
    <message>
        <source>Unsaved recording</source>
        <translation>未保存的记录</translation>
    </message>
    <message>
        <source>Save this recording first?</source>
        <translation>要先保存此记录吗？</translation>
    </message>
    <message>
        <source>Either way it becomes the baseline on the Compare page, until the run after this.</source>
        <translation>无论是否保存，它都会成为“比较”页面的基准，直到再下一次运行。</translation>
    </message>
    <message>
        <source>It is still running, and will be stopped. Unless you save it, it is lost.</source>
        <translation>它仍在运行，将被停止。若不保存，它将丢失。</translation>
    </message>
    <message>
        <source>Unless you save it, it is lost.</source>
        <translation>若不保存，它将丢失。</translation>
    </message>
    <message>
        <source>Run without saving</source>
        <translation>不保存并运行</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>丢弃</translation>
    </message>
</context>
<context>
    <name>ctop::ui::SessionPage</name>
    <message>
        <source>+ Event</source>
        <translation>+ 事件</translation>
    </message>
    <message>
        <source>+ Metric</source>
        <translation>+ 指标</translation>
    </message>
</context>
<context>
    <name>ctop::ui::SlotView</name>
    <message>
        <source>Hardware slots</source>
        <translation>硬件槽位</translation>
    </message>
    <message>
        <source>Slot %1</source>
        <translation>槽位 %1</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>用于 %1</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>withheld</source>
        <translation>已预留</translation>
    </message>
    <message>
        <source>free</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 个</translation>
    </message>
    <message>
        <source>No hardware slots are taken.</source>
        <translation>没有占用硬件槽位。</translation>
    </message>
</context>
<context>
    <name>ctop::ui::SourcePage</name>
    <message>
        <source>Locate the file…</source>
        <translation>定位文件…</translation>
    </message>
    <message>
        <source>Self</source>
        <translation>自身</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>At</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>Source lines</source>
        <translation>源码行</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>The hottest function of my code</source>
        <translation>我的代码中最热的函数</translation>
    </message>
    <message>
        <source>Source and assembly</source>
        <translation>源码和汇编</translation>
    </message>
    <message>
        <source>Source only</source>
        <translation>仅源码</translation>
    </message>
    <message>
        <source>Assembly only</source>
        <translation>仅汇编</translation>
    </message>
    <message>
        <source>Locate this source file…</source>
        <translation>定位此源文件…</translation>
    </message>
    <message>
        <source>Forget that %1 is at %2</source>
        <translation>不再记住 %1 位于 %2</translation>
    </message>
    <message>
        <source>Where is %1?</source>
        <translation>%1 在哪里？</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>No function has a cost here.</source>
        <translation>此处没有函数有开销。</translation>
    </message>
    <message>
        <source>%1, inlined into %2</source>
        <translation>%1，内联于 %2</translation>
    </message>
    <message>
        <source> · </source>
        <translation> · </translation>
    </message>
    <message>
        <source>%1
Inlined from %2</source>
        <translation>%1
内联自 %2</translation>
    </message>
</context>
<context>
    <name>ctop::ui::StackBar</name>
    <message>
        <source>Search functions</source>
        <translation>搜索函数</translation>
    </message>
    <message>
        <source>.*</source>
        <translation>.*</translation>
    </message>
    <message>
        <source>Search by regular expression</source>
        <translation>按正则表达式搜索</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>开销</translation>
    </message>
    <message>
        <source>What the width of a frame stands for</source>
        <translation>帧的宽度代表什么</translation>
    </message>
    <message>
        <source>%1, by samples</source>
        <translation>%1，按样本</translation>
    </message>
    <message>
        <source>%1, samples</source>
        <translation>%1，样本数</translation>
    </message>
    <message>
        <source>Not valid</source>
        <translation>无效</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>无匹配</translation>
    </message>
    <message>
        <source>%1 match</source>
        <translation>%1 匹配</translation>
    </message>
</context>
<context>
    <name>ctop::ui::StartPage</name>
    <message>
        <source>Include child processes</source>
        <translation>包括子进程</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>会话</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>附加</translation>
    </message>
    <message>
        <source>Choose threads…</source>
        <translation>选择线程…</translation>
    </message>
    <message>
        <source>Select one or more processes first.</source>
        <translation>请先选择一个或多个进程。</translation>
    </message>
    <message>
        <source>Record only some of its threads</source>
        <translation>只记录它的部分线程</translation>
    </message>
    <message>
        <source>Select one process first.</source>
        <translation>请先选择一个进程。</translation>
    </message>
    <message>
        <source>Or start here</source>
        <translation>或从这里开始</translation>
    </message>
    <message>
        <source>Recent sessions</source>
        <translation>最近的会话</translation>
    </message>
    <message>
        <source>Sessions that you save or open will be listed here.</source>
        <translation>保存或打开过的会话会列在这里。</translation>
    </message>
    <message>
        <source>Attach to a process</source>
        <translation>附加到进程</translation>
    </message>
    <message>
        <source>Double-click one to watch its counters and call stacks while it runs.</source>
        <translation>双击一个进程，即可在它运行时查看其计数器和调用栈。</translation>
    </message>
</context>
<context>
    <name>ctop::ui::StatusLine</name>
    <message>
        <source>Unlock…</source>
        <translation>解锁…</translation>
    </message>
    <message>
        <source>Asks for an administrator&apos;s password. A recording that is running goes on.</source>
        <translation>将询问管理员密码。正在进行的记录不会中断。</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>Paused at %1</source>
        <translation>已在 %1处暂停</translation>
    </message>
    <message>
        <source>Recording, %1</source>
        <translation>正在记录，%1</translation>
    </message>
    <message>
        <source>Recording, %1, view frozen</source>
        <translation>正在记录，%1，视图已冻结</translation>
    </message>
    <message>
        <source>%1 recorded</source>
        <translation>已记录 %1</translation>
    </message>
    <message>
        <source>sampling %1</source>
        <translation>采样 %1</translation>
    </message>
    <message>
        <source>samples %1</source>
        <translation>样本 %1</translation>
    </message>
    <message>
        <source>lost %1</source>
        <translation>丢失 %1</translation>
    </message>
    <message>
        <source>complete stacks %1</source>
        <translation>完整调用栈 %1</translation>
    </message>
    <message>
        <source>own CPU %1</source>
        <translation>自身 CPU %1</translation>
    </message>
    <message>
        <source>   ·   </source>
        <translation>   ·   </translation>
    </message>
    <message>
        <source>helper lost</source>
        <translation>辅助程序已断开</translation>
    </message>
    <message>
        <source>full</source>
        <translation>完全</translation>
    </message>
    <message>
        <source>Any process, the kernel and the whole system can be measured.</source>
        <translation>可以测量任何进程、内核和整个系统。</translation>
    </message>
    <message>
        <source>user and kernel</source>
        <translation>用户和内核</translation>
    </message>
    <message>
        <source>Your own processes can be measured, with their time in the kernel.</source>
        <translation>可以测量你自己的进程，包括其内核态时间。</translation>
    </message>
    <message>
        <source>user</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Your own processes can be measured, without kernel stacks or tracepoints.</source>
        <translation>可以测量你自己的进程，但没有内核栈和跟踪点。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>This system lets ordinary users measure nothing. Unlock to record.</source>
        <translation>此系统不允许普通用户测量。请解锁后再记录。</translation>
    </message>
    <message>
        <source>access: %1</source>
        <translation>访问权限：%1</translation>
    </message>
</context>
<context>
    <name>ctop::ui::SymbolDialog</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Choose a function</source>
        <translation>选择函数</translation>
    </message>
    <message>
        <source>Choose a variable</source>
        <translation>选择变量</translation>
    </message>
    <message>
        <source>Reading the target&apos;s symbols…</source>
        <translation>正在读取目标的符号…</translation>
    </message>
    <message>
        <source>No symbol matches. The program may be stripped.</source>
        <translation>没有匹配的符号。程序的符号可能已被剥离。</translation>
    </message>
    <message>
        <source>There are no symbols: %1</source>
        <translation>没有符号：%1</translation>
    </message>
</context>
<context>
    <name>ctop::ui::SystemDialog</name>
    <message>
        <source>All, or a list such as 0-3,8</source>
        <translation>全部，或列表（如 0-3,8）</translation>
    </message>
    <message>
        <source>All, or one service or container</source>
        <translation>全部，或某个服务或容器</translation>
    </message>
    <message>
        <source>Count and sample idle time too</source>
        <translation>同时对空闲时间计数和采样</translation>
    </message>
    <message>
        <source>Measures every process on the chosen CPUs, or those of one cgroup. It needs full access.</source>
        <translation>测量所选 CPU 上的所有进程，或某个 cgroup 中的进程。这需要完全访问权限。</translation>
    </message>
    <message>
        <source>CPUs</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Cgroup</source>
        <translation>Cgroup</translation>
    </message>
    <message>
        <source>Record the system</source>
        <translation>记录系统</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>“%1” is not a list of CPUs. Write it as 0-3,8, or leave it empty for all.</source>
        <translation>“%1”不是 CPU 列表。请写成 0-3,8，或留空表示全部。</translation>
    </message>
</context>
<context>
    <name>ctop::ui::TermsEditor</name>
    <message>
        <source>Variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>监视</translation>
    </message>
    <message>
        <source>Reads and writes</source>
        <translation>读和写</translation>
    </message>
    <message>
        <source>Writes</source>
        <translation>写</translation>
    </message>
    <message>
        <source>Execution</source>
        <translation>执行</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>The target&apos;s program, then its libraries</source>
        <translation>目标的程序，其次是它的库</translation>
    </message>
    <message>
        <source>Count returns instead of calls</source>
        <translation>统计返回而非调用</translation>
    </message>
    <message>
        <source>Unit masks</source>
        <translation>单元掩码</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>标志</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>0 to 0x%1</source>
        <translation>0 到 0x%1</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
</context>
<context>
    <name>ctop::ui::ThreadDialog</name>
    <message>
        <source>Thread</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>TID</source>
        <translation>TID</translation>
    </message>
    <message>
        <source>CPU time</source>
        <translation>CPU 时间</translation>
    </message>
    <message>
        <source>The process has exited.</source>
        <translation>进程已退出。</translation>
    </message>
    <message>
        <source>Choose threads</source>
        <translation>选择线程</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>附加</translation>
    </message>
    <message>
        <source>Select one or more threads.</source>
        <translation>请选择一个或多个线程。</translation>
    </message>
</context>
<context>
    <name>ctop::ui::Timeline</name>
    <message>
        <source>Total</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>By CPU</source>
        <translation>按 CPU</translation>
    </message>
    <message>
        <source>By thread</source>
        <translation>按线程</translation>
    </message>
    <message>
        <source>By process</source>
        <translation>按进程</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>As a table</source>
        <translation>以表格显示</translation>
    </message>
    <message>
        <source>Cumulative: counts since the start</source>
        <translation>累计：自开始以来的计数</translation>
    </message>
    <message>
        <source>Rates</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Overlaid</source>
        <translation>叠加</translation>
    </message>
    <message>
        <source>Stacked</source>
        <translation>堆叠</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>These need a split by CPU, thread or process</source>
        <translation>这些选项需要按 CPU、线程或进程细分</translation>
    </message>
    <message>
        <source>Drag for a range&apos;s stacks · click a lane for a wait</source>
        <translation>拖动查看区间的调用栈 · 单击泳道查看等待</translation>
    </message>
</context>
<context>
    <name>ctop::ui::TreePage</name>
    <message>
        <source>Call tree</source>
        <translation>调用树</translation>
    </message>
    <message>
        <source>No stacks here.</source>
        <translation>此处没有调用栈。</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Bottom-up: hottest functions, then their callers</source>
        <translation>自底向上：最热的函数及其调用者</translation>
    </message>
    <message>
        <source>Top-down: callers first</source>
        <translation>自顶向下：调用者在前</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>Function, then its callers</source>
        <translation>函数及其调用者</translation>
    </message>
    <message>
        <source>and more, of %1: search, or sort otherwise</source>
        <translation>还有更多（共 %1）：请搜索或改变排序</translation>
    </message>
</context>
</TS>
