import ifaddr
import pytest

from shamble.web import adapters
from shamble.web.adapters import attachments

WIFI = "10.0.0.7"
ARP_TABLES = {
    "linux": """
IP address       HW type     Flags       HW address            Mask     Device
10.0.0.1         0x1         0x2         a4:02:b9:0c:d3:1e     *        wlan0
10.0.0.9         0x1         0x0         00:00:00:00:00:00     *        wlan0
172.17.0.2       0x1         0x2         02:42:ac:11:00:02     *        docker0
""",
    "macos": """
? (10.0.0.1) at a4:2:b9:c:d3:1e on en0 ifscope [ethernet]
? (10.0.0.7) at 3c:22:fb:1:2:3 on en0 ifscope permanent [ethernet]
? (10.0.0.9) at (incomplete) on en0 ifscope [ethernet]
? (10.0.0.255) at ff:ff:ff:ff:ff:ff on en0 ifscope [ethernet]
? (224.0.0.251) at 1:0:5e:0:0:fb on en0 ifscope permanent [ethernet]
""",
    "windows": """
Schnittstelle: 10.0.0.7 --- 0x12
  Internetadresse       Physische Adresse     Typ
  10.0.0.1              A4-02-B9-0C-D3-1E     dynamisch
  10.0.0.255            ff-ff-ff-ff-ff-ff     statisch
  239.255.255.250       01-00-5e-7f-ff-fa     statisch
""",
}


def adapter(name, address, in_settings=None):
    ip, _, prefix = address.partition("/")
    return ifaddr.Adapter(name, name, [ifaddr.IP(ip, int(prefix or 24), in_settings or name)])


@pytest.fixture
def addresses(monkeypatch):
    monkeypatch.delenv("SHAMBLE_ADDRESSES", raising=False)

    def addresses(*cards):
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: cards)
        return [each.address for each in attachments()]

    return addresses


@pytest.mark.parametrize(
    "real",
    [
        adapter("wlp3s0", WIFI),
        adapter("enp0s31f6", WIFI),
        adapter("en0", WIFI),
        adapter("bond0", WIFI),
        adapter("Intel(R) Wi-Fi 6 AX201 160MHz", WIFI, "WLAN"),
        adapter("Realtek PCIe GbE Family Controller", WIFI, "Ethernet"),
    ],
    ids=lambda card: card.name,
)
def test_wifi_or_a_wire_comes_before_hotspots_and_virtual_machines(addresses, real):
    virtual = [
        adapter("bridge100", "192.168.64.1"),
        adapter("docker0", "172.17.0.1"),
        adapter("Microsoft Wi-Fi Direct Virtual Adapter #2", "192.168.137.1", "LAN* 10"),
        adapter("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1", "Ethernet 2"),
        adapter("Hyper-V Virtual Ethernet Adapter", "172.28.0.1", "vEthernet (WSL)"),
    ]
    first, *others = addresses(*virtual, real)
    assert (first, len(others)) == (WIFI, 5)


@pytest.mark.parametrize(
    "other",
    [
        adapter("lo", "127.0.0.1/8"),
        adapter("en1", "169.254.3.4/16"),
        adapter("eth1", "93.184.216.34"),
        adapter("tun0", "10.8.0.6"),
        adapter("utun4", "192.168.200.2"),
        adapter("wg0", "10.66.0.2"),
        adapter("office", "192.168.77.2/32"),
        adapter("tailscale0", "100.101.102.103/32"),
        adapter("wwan0", "10.170.3.9/30"),
        adapter("TAP-Windows Adapter V9", "192.168.255.6", "Ethernet 3"),
        adapter("PANGP Virtual Ethernet Adapter", "192.168.250.6", "Ethernet 3"),
        adapter("Cisco AnyConnect Virtual Miniport Adapter", "192.168.250.6", "Ethernet 3"),
    ],
    ids=lambda card: card.name,
)
def test_a_vpn_or_a_public_address_is_not_offered(addresses, other):
    assert addresses(other, adapter("wlan0", WIFI)) == [WIFI]


def test_wifi_in_the_range_that_carriers_and_campuses_share_is_offered(addresses):
    assert addresses(adapter("wlan0", "100.64.12.5/20")) == ["100.64.12.5"]


def test_a_vpn_is_offered_if_the_user_names_it(addresses, monkeypatch):
    monkeypatch.setenv("SHAMBLE_ADDRESSES", "10.8.0.6")
    assert addresses(adapter("wlan0", WIFI), adapter("tun0", "10.8.0.6")) == ["10.8.0.6"]


@pytest.mark.parametrize("system", ARP_TABLES)
def test_a_network_is_known_by_its_own_devices_alone(addresses, monkeypatch, system):
    addresses(adapter("wlan0", WIFI))
    monkeypatch.setattr(adapters, "_arp_table", lambda: ARP_TABLES[system])
    assert attachments()[0].neighbours == {"10.0.0.1 a4:02:b9:0c:d3:1e"}
